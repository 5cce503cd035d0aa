// entries: row, col; from 0
function solution(maps) {
  const n = maps.length;
  const m = maps[0].length;
  const dx = [-1, 1, 0, 0];
  const dy = [0, 0, -1, 1];
  const find = (ch) => {
    const row = maps.findIndex((line) => line.includes(ch));
    return [row, maps[row].indexOf(ch)];
  };
  const [sx, sy] = find('S');
  const [lx, ly] = find('L');
  const [ex, ey] = find('E');

  // From the start to the lever.
  const dist1 = Array.from(Array(n), () => Array(m).fill(-1));
  const queue1 = [[sx, sy]];
  dist1[sx][sy] = 0;
  while (queue1.length) {
    const [x, y] = queue1.shift();
    for (let i = 0; i < 4; i++) {
      const nx = x + dx[i];
      const ny = y + dy[i];
      if (nx < 0 || ny < 0 || nx >= n || ny >= m) continue;
      if (maps[nx][ny] === 'X' || dist1[nx][ny] >= 0) continue;
      dist1[nx][ny] = dist1[x][y] + 1;
      queue1.push([nx, ny]);
    }
  }
  if (dist1[lx][ly] < 0) return -1;

  // From the lever to the exit.
  const dist2 = Array.from(Array(n), () => Array(m).fill(-1));
  const queue2 = [[lx, ly]];
  dist2[lx][ly] = dist1[lx][ly];
  while (queue2.length) {
    const [x, y] = queue2.shift();
    for (let i = 0; i < 4; i++) {
      const nx = x + dx[i];
      const ny = y + dy[i];
      if (nx < 0 || ny < 0 || nx >= n || ny >= m) continue;
      if (maps[nx][ny] === 'X' || dist2[nx][ny] >= 0) continue;
      dist2[nx][ny] = dist2[x][y] + 1;
      queue2.push([nx, ny]);
    }
  }
  return dist2[ex][ey];
}
