// RDLU
const DIRS = [[0, 1], [1, 0], [0, -1], [-1, 0]]; // @directions

function solution(maps) {
  const n = maps.length;
  const m = maps[0].length;
  const isGoal = (r, c) => r === n - 1 && c === m - 1;
  const dist = maps.map(() => Array(m).fill(-1));
  dist[0][0] = 1; // @start
  const queue = [[0, 0]]; // @start

  for (let head = 0; head < queue.length; head++) {
    const [r, c] = queue[head]; // @dequeue
    const d = dist[r][c];
    // console.log(r, c, d); // @print
    if (isGoal(r, c)) return d; // @on_dequeue @found
    for (const [dr, dc] of DIRS) {
      const [nr, nc] = [r + dr, c + dc];
      if (nr < 0 || nr >= n || nc < 0 || nc >= m) continue; // @off_board
      if (maps[nr][nc] === 0) continue; // @landing_wall
      if (dist[nr][nc] !== -1) continue; // @visited
      dist[nr][nc] = d + 1; // @enqueue
      queue.push([nr, nc]); // @enqueue
      // if (isGoal(nr, nc)) return d + 1; // @on_discovery @found
    }
  }
  return -1; // @unreachable
}
