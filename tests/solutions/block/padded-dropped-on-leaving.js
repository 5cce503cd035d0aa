// entries: count, col, row, orientation; from 1
const solution = (board) => {
  const n = board.length;
  const wall = Array(n + 2).fill(1);
  const map = [wall, ...board.map((row) => [1, ...row, 1]), wall];
  const done = map.map((row) => row.map(() => [0, 0]));

  // dir is 0 for horizontal and 1 for vertical.
  const queue = [[0, 1, 1, 0]];
  while (queue.length > 0) {
    const [cost, x, y, dir] = queue.shift();
    const x2 = x + 1 - dir;
    const y2 = y + dir;
    if (map[y][x] === 1 || map[y2][x2] === 1) continue;
    if (done[y][x][dir]) continue;
    done[y][x][dir] = 1;
    if (x2 === n && y2 === n) return cost;

    queue.push([cost + 1, x + 1, y, dir]);
    queue.push([cost + 1, x, y + 1, dir]);
    queue.push([cost + 1, x - 1, y, dir]);
    queue.push([cost + 1, x, y - 1, dir]);
    for (const side of [-1, 1]) {
      if (dir === 0 && map[y + side][x] === 0 && map[y + side][x2] === 0) {
        const top = Math.min(y, y + side);
        queue.push([cost + 1, x, top, 1], [cost + 1, x2, top, 1]);
      }
      if (dir === 1 && map[y][x + side] === 0 && map[y2][x + side] === 0) {
        const left = Math.min(x, x + side);
        queue.push([cost + 1, left, y, 0], [cost + 1, left, y2, 0]);
      }
    }
  }
  return -1;
};
