// Search order: RDLU
const DIRS = [[0, 1], [1, 0], [0, -1], [-1, 0]]; // @directions

function solution(maps) {
  const rows = maps.length;
  const cols = maps[0].length;
  const inside = (row, col) =>
    row >= 0 && row < rows && col >= 0 && col < cols;
  // All the floods share one table of marks
  const seen = maps.map(() => Array(cols).fill(false));

  function flood(top, left) {
    seen[top][left] = true; // @start
    const queue = [[top, left]]; // @start
    let food = 0;
    for (let head = 0; head < queue.length; head++) {
      const [row, col] = queue[head]; // @dequeue
      food += Number(maps[row][col]); // @dequeue
      // console.log(row, col, food); // @print
      for (const [dRow, dCol] of DIRS) {
        const [r, c] = [row + dRow, col + dCol];
        if (!inside(r, c)) continue; // @off_board
        if (maps[r][c] === 'X') continue; // @landing_wall
        if (seen[r][c]) continue; // @visited
        // Mark when queued, or it counts twice
        seen[r][c] = true; // @enqueue
        queue.push([r, c]); // @enqueue
      }
    }
    return food;
  }

  const sums = [];
  // Land that no flood has reached is another island
  for (let top = 0; top < rows; top++) {
    for (let left = 0; left < cols; left++) {
      if (maps[top][left] !== 'X' && !seen[top][left])
        sums.push(flood(top, left));
    }
  }
  if (sums.length === 0) return [-1]; // @unreachable
  return sums.sort((a, b) => a - b); // @found
}
