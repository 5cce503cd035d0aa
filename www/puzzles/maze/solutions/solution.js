// Search order: RDLU
const DIRS = [[0, 1], [1, 0], [0, -1], [-1, 0]]; // @directions

function solution(maps) {
  const rows = maps.length;
  const cols = maps[0].length;
  const inside = (row, col) =>
    row >= 0 && row < rows && col >= 0 && col < cols;
  const isGoal = (row, col) =>
    row === rows - 1 && col === cols - 1;

  // -1 means not visited yet
  const dist = maps.map(() => Array(cols).fill(-1));
  // The answer counts cells, the start included
  dist[0][0] = 1; // @start
  const queue = [[0, 0]]; // @start

  // Nearest first, so the first arrival is the shortest
  for (let head = 0; head < queue.length; head++) {
    const [row, col] = queue[head]; // @dequeue
    const length = dist[row][col];
    // console.log(row, col, length); // @print
    if (isGoal(row, col)) return length; // @on_dequeue @found
    for (const [dRow, dCol] of DIRS) {
      const [nextRow, nextCol] = [row + dRow, col + dCol];
      if (!inside(nextRow, nextCol)) continue; // @off_board
      if (maps[nextRow][nextCol] === 0) continue; // @landing_wall
      if (dist[nextRow][nextCol] !== -1) continue; // @visited
      // Mark when queued, so nothing is queued twice
      dist[nextRow][nextCol] = length + 1; // @enqueue
      queue.push([nextRow, nextCol]); // @enqueue
      // if (isGoal(nextRow, nextCol)) return length + 1; // @on_discovery @found
    }
  }
  return -1; // @unreachable
}
