// entries: col, row, count; from 0
const solution = (board) => {
  const map = board.map((line) => line.split(''));
  const startY = map.findIndex((line) => line.includes('R'));
  const startX = map[startY].indexOf('R');
  const directions = [
    { dx: 0, dy: -1 },
    { dx: 0, dy: 1 },
    { dx: -1, dy: 0 },
    { dx: 1, dy: 0 },
  ];
  const canGo = (x, y) => map[y]?.[x] !== undefined && map[y][x] !== 'D';

  const visited = new Set([`${startX},${startY}`]);
  const queue = [{ x: startX, y: startY, moves: 0 }];
  while (queue.length) {
    const { x, y, moves } = queue.shift();
    if (map[y][x] === 'G') return moves;
    directions.forEach(({ dx, dy }) => {
      let nx = x;
      let ny = y;
      while (canGo(nx + dx, ny + dy)) {
        nx += dx;
        ny += dy;
      }
      const key = `${nx},${ny}`;
      if (!visited.has(key)) {
        visited.add(key);
        queue.push({ x: nx, y: ny, moves: moves + 1 });
      }
    });
  }
  return -1;
};
