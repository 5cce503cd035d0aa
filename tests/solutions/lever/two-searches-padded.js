// entries: count, col, row; from 1
const DIRS = [
  [0, 1],
  [1, 0],
  [0, -1],
  [-1, 0],
];

const walk = (maps, from, to) => {
  const edge = 'X'.repeat(maps[0].length + 2);
  const grid = [edge, ...maps.map((row) => `X${row}X`), edge].map((row) => [...row]);
  const y0 = grid.findIndex((row) => row.includes(from));
  const x0 = grid[y0].indexOf(from);
  const queue = [{ time: 0, x: x0, y: y0 }];
  grid[y0][x0] = 'X';

  let index = 0;
  while (index < queue.length) {
    const now = queue[index];
    index += 1;
    for (const [dx, dy] of DIRS) {
      const x = now.x + dx;
      const y = now.y + dy;
      if (grid[y][x] === to) return now.time + 1;
      if (grid[y][x] !== 'X') {
        grid[y][x] = 'X';
        queue.push({ time: now.time + 1, x, y });
      }
    }
  }
  return null;
};

const solution = (maps) => {
  const first = walk(maps, 'S', 'L');
  if (first === null) return -1;
  const second = walk(maps, 'L', 'E');
  return second === null ? -1 : first + second;
};

console.log(solution(['SOOOL', 'XXXXO', 'OOOOO', 'OXXXX', 'OOOOE']));
