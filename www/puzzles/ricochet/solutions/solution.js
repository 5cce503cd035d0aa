// Search order: RDLU
const DIRS = [[0, 1], [1, 0], [0, -1], [-1, 0]]; // @directions

function solution(board) {
  const rows = board.length;
  const cols = board[0].length;
  const isFree = (row, col) =>
    row >= 0 && row < rows && col >= 0 && col < cols &&
    board[row][col] !== 'D';

  const start = board.join('').indexOf('R');
  const startRow = Math.floor(start / cols);
  const startCol = start % cols;
  // -1 means not visited yet
  const dist = board.map(() => Array(cols).fill(-1));
  dist[startRow][startCol] = 0; // @start
  const queue = [[startRow, startCol]]; // @start

  // Nearest first, so the first arrival is the shortest
  for (let head = 0; head < queue.length; head++) {
    const [row, col] = queue[head]; // @dequeue
    const steps = dist[row][col];
    // console.log(row, col, steps); // @print
    if (board[row][col] === 'G') return steps; // @on_dequeue @found
    for (const [dRow, dCol] of DIRS) {
      // Only where the slide ends counts as a visit
      let [endRow, endCol] = [row, col];
      while (isFree(endRow + dRow, endCol + dCol)) {
        endRow += dRow;
        endCol += dCol;
      }
      if (endRow === row && endCol === col) continue; // @cannot_move
      if (dist[endRow][endCol] !== -1) continue; // @visited
      // Mark when queued, so nothing is queued twice
      dist[endRow][endCol] = steps + 1; // @enqueue
      queue.push([endRow, endCol]); // @enqueue
      // if (board[endRow][endCol] === 'G') return steps + 1; // @on_discovery @found
    }
  }
  return -1; // @unreachable
}
