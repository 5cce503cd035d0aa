// RDLU
const DIRS = [[0, 1], [1, 0], [0, -1], [-1, 0]]; // @directions

function solution(board) {
  const n = board.length;
  const m = board[0].length;
  const free = (r, c) =>
    r >= 0 && r < n && c >= 0 && c < m &&
    board[r][c] !== 'D';

  const sr = board.findIndex((row) => row.includes('R'));
  const sc = board[sr].indexOf('R');
  const dist = board.map(() => Array(m).fill(-1));
  dist[sr][sc] = 0; // @start
  const queue = [[sr, sc]]; // @start

  for (let head = 0; head < queue.length; head++) {
    const [r, c] = queue[head]; // @dequeue
    const d = dist[r][c];
    // console.log(r, c, d); // @print
    if (board[r][c] === 'G') return d; // @on_dequeue @found
    for (const [dr, dc] of DIRS) {
      let [nr, nc] = [r, c];
      while (free(nr + dr, nc + dc)) {
        nr += dr;
        nc += dc;
      }
      if (nr === r && nc === c) continue; // @cannot_move
      if (dist[nr][nc] !== -1) continue; // @visited
      dist[nr][nc] = d + 1; // @enqueue
      queue.push([nr, nc]); // @enqueue
      // if (board[nr][nc] === 'G') return d + 1; // @on_discovery @found
    }
  }
  return -1; // @unreachable
}
