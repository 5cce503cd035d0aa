// Search order: RDLU
const DIRS = [[0, 1], [1, 0], [0, -1], [-1, 0]]; // @directions

function orangesRotting(grid) {
  const rows = grid.length;
  const cols = grid[0].length;
  const inside = (row, col) =>
    row >= 0 && row < rows && col >= 0 && col < cols;

  const queue = [];
  // Every start is queued before any is taken
  for (let row = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++) {
      if (grid[row][col] === 2) queue.push([row, col, 0]); // @start
    }
  }

  let last = 0;
  // Nearest first, so the last is the latest
  for (let head = 0; head < queue.length; head++) {
    const [row, col, minute] = queue[head]; // @dequeue
    // console.log(row, col, minute); // @print
    last = minute;
    for (const [dRow, dCol] of DIRS) {
      const [r, c] = [row + dRow, col + dCol];
      if (!inside(r, c)) continue; // @off_board
      if (grid[r][c] === 0) continue; // @landing_wall
      if (grid[r][c] === 2) continue; // @visited
      // To rot is to be marked
      grid[r][c] = 2; // @enqueue
      queue.push([r, c, minute + 1]); // @enqueue
    }
  }
  if (grid.some((line) => line.includes(1))) return -1; // @unreachable
  return last; // @found
}
