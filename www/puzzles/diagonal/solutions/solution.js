// Search order: RDLU
const DIRS = [[0, 1], [1, 0], [0, -1], [-1, 0]]; // @directions
// Then the four diagonals
DIRS.push([1, 1], [1, -1], [-1, -1], [-1, 1]);

function shortestPathBinaryMatrix(grid) {
  const rows = grid.length;
  const cols = grid[0].length;
  const inside = (row, col) =>
    row >= 0 && row < rows && col >= 0 && col < cols;
  const isGoal = (row, col) =>
    row === rows - 1 && col === cols - 1;

  // The start may be a wall
  if (grid[0][0] === 1) return -1; // @unbegun
  const dist = grid.map(() => Array(cols).fill(-1));
  // The answer counts cells, the start included
  dist[0][0] = 1; // @start
  const queue = [[0, 0]]; // @start
  // if (isGoal(0, 0)) return 1; // @on_discovery

  for (let head = 0; head < queue.length; head++) {
    const [row, col] = queue[head]; // @dequeue
    const length = dist[row][col];
    // console.log(row, col, length); // @print
    if (isGoal(row, col)) return length; // @on_dequeue @found
    for (const [dRow, dCol] of DIRS) {
      const [r, c] = [row + dRow, col + dCol];
      if (!inside(r, c)) continue; // @off_board
      if (grid[r][c] === 1) continue; // @landing_wall
      if (dist[r][c] !== -1) continue; // @visited
      dist[r][c] = length + 1; // @enqueue
      queue.push([r, c]); // @enqueue
      // if (isGoal(r, c)) return length + 1; // @on_discovery @found
    }
  }
  return -1; // @unreachable
}
