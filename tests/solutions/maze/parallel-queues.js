// entries: col, row, count; from 0
function solution(maps) {
  const height = maps.length;
  const width = maps[0].length;
  const moveX = [1, -1, 0, 0];
  const moveY = [0, 0, 1, -1];
  const xs = [0];
  const ys = [0];
  const counts = [1];
  maps[0][0] = 0;

  while (xs.length !== 0) {
    const x = xs.shift();
    const y = ys.shift();
    const count = counts.shift();
    if (x === width - 1 && y === height - 1) {
      return count;
    }
    for (let i = 0; i < 4; i++) {
      const nx = x + moveX[i];
      const ny = y + moveY[i];
      if (nx >= 0 && nx < width && ny >= 0 && ny < height && maps[ny][nx] === 1) {
        maps[ny][nx] = 0;
        xs.push(nx);
        ys.push(ny);
        counts.push(count + 1);
      }
    }
  }
  return -1;
}
