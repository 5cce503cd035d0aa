// Search order: RDLU
const DIRS = [[0, 1], [1, 0], [0, -1], [-1, 0]]; // @directions

function solution(board) {
  const rows = board.length;
  const cols = board[0].length;
  const inside = (row, col) =>
    row >= 0 && row < rows && col >= 0 && col < cols;

  // A cell has a cost for each axis it is entered on
  const best = board.map((line) =>
    line.map(() => [Infinity, Infinity]));
  // The first step is no turn, whichever way it goes
  best[0][0] = [0, 0]; // @start
  const queue = [[0, 0, 0, 0], [0, 0, 1, 0]]; // @start

  // Cheapest first, and of equals the earliest
  while (queue.length > 0) {
    const [row, col, axis, cost] = queue.shift(); // @dequeue
    // console.log(row, col, axis, cost); // @print
    if (row === rows - 1 && col === cols - 1) return cost; // @found
    if (cost > best[row][col][axis]) continue; // @stale
    for (const [dRow, dCol] of DIRS) {
      const [r, c] = [row + dRow, col + dCol];
      if (!inside(r, c)) continue; // @off_board
      if (board[r][c] === 1) continue; // @landing_wall
      const way = Math.abs(dRow);
      const total = cost + (way === axis ? 100 : 600);
      if (total >= best[r][c][way]) continue; // @visited
      best[r][c][way] = total; // @enqueue
      queue.push([r, c, way, total]); // @enqueue
    }
    queue.sort((a, b) => a[3] - b[3]);
  }
  return -1; // @unreachable
}
