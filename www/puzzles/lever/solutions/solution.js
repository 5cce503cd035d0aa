// Search order: RDLU
const DIRS = [[0, 1], [1, 0], [0, -1], [-1, 0]]; // @directions

function solution(maps) {
  const rows = maps.length;
  const cols = maps[0].length;
  const inside = (row, col) =>
    row >= 0 && row < rows && col >= 0 && col < cols;
  // Until the lever is pulled, the exit is plain floor
  const isGoal = (tile, pulled) => pulled && tile === 'E';

  const start = maps.join('').indexOf('S');
  const startRow = Math.floor(start / cols);
  const startCol = start % cols;
  // -1 means not visited yet
  const dist = maps.map((line) =>
    Array.from(line, () => [-1, -1]));
  // A state is a cell and whether the lever is pulled
  dist[startRow][startCol][0] = 0; // @start
  const queue = [[startRow, startCol, 0]]; // @start

  // Nearest first, so the first arrival is the shortest
  for (let head = 0; head < queue.length; head++) {
    const [row, col, pulled] = queue[head]; // @dequeue
    const steps = dist[row][col][pulled];
    // console.log(row, col, pulled, steps); // @print
    if (isGoal(maps[row][col], pulled)) return steps; // @on_dequeue @found
    for (const [dRow, dCol] of DIRS) {
      const [nextRow, nextCol] = [row + dRow, col + dCol];
      if (!inside(nextRow, nextCol)) continue; // @off_board
      const tile = maps[nextRow][nextCol];
      if (tile === 'X') continue; // @landing_wall
      const nextPulled = tile === 'L' ? 1 : pulled;
      if (dist[nextRow][nextCol][nextPulled] !== -1) // @visited
        continue; // @visited
      // Mark when queued, so nothing is queued twice
      dist[nextRow][nextCol][nextPulled] = steps + 1; // @enqueue
      queue.push([nextRow, nextCol, nextPulled]); // @enqueue
      // if (isGoal(tile, nextPulled)) return steps + 1; // @on_discovery @found
    }
  }
  return -1; // @unreachable
}
