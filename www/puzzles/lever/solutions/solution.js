// RDLU
const DIRS = [[0, 1], [1, 0], [0, -1], [-1, 0]]; // @directions

function solution(maps) {
  const n = maps.length;
  const m = maps[0].length;
  const sr = maps.findIndex((row) => row.includes('S'));
  const sc = maps[sr].indexOf('S');
  const dist = maps.map((row) =>
    Array.from(row, () => [-1, -1]));
  dist[sr][sc][0] = 0; // @start
  const queue = [[sr, sc, 0]]; // @start

  for (let head = 0; head < queue.length; head++) {
    const [r, c, pulled] = queue[head]; // @dequeue
    const d = dist[r][c][pulled];
    // console.log(r, c, pulled, d); // @print
    if (pulled && maps[r][c] === 'E') return d; // @on_dequeue @found
    for (const [dr, dc] of DIRS) {
      const [nr, nc] = [r + dr, c + dc];
      if (nr < 0 || nr >= n || nc < 0 || nc >= m) continue; // @off_board
      if (maps[nr][nc] === 'X') continue; // @landing_wall
      const now = maps[nr][nc] === 'L' ? 1 : pulled;
      if (dist[nr][nc][now] !== -1) continue; // @visited
      dist[nr][nc][now] = d + 1; // @enqueue
      queue.push([nr, nc, now]); // @enqueue
      // if (now && maps[nr][nc] === 'E') return d + 1; // @on_discovery @found
    }
  }
  return -1; // @unreachable
}
