// RDLU
const DIRS = [[0, 1], [1, 0], [0, -1], [-1, 0]]; // @directions
// [pivot, dr, dc]
const TURNS = [
  [[0, -1, 0], [0, 1, 0], [1, -1, 0], [1, 1, 0]], // o = 0
  [[0, 0, -1], [0, 0, 1], [1, 0, 1], [1, 0, -1]], // o = 1
];

function solution(board) {
  const n = board.length;
  const m = board[0].length;
  const inside = (r, c) =>
    r >= 0 && r < n && c >= 0 && c < m;
  const isGoal = (r, c, o) =>
    r + o === n - 1 && c + 1 - o === m - 1;

  function* moves(r, c, o) {
    for (const [dr, dc] of DIRS) {
      const [r1, c1] = [r + dr, c + dc];
      const [r2, c2] = [r1 + o, c1 + 1 - o];
      if (!inside(r1, c1) || !inside(r2, c2)) continue; // @shift:off_board
      if (board[r1][c1] || board[r2][c2]) continue; // @shift:landing_wall
      yield [r1, c1, o];
    }
    const ends = [[r, c], [r + o, c + 1 - o]];
    for (const [pivot, dr, dc] of TURNS[o]) {
      const [pr, pc] = ends[pivot];
      const [er, ec] = ends[1 - pivot];
      const [lr, lc] = [pr + dr, pc + dc];
      if (!inside(lr, lc)) continue; // @turn:off_board
      if (board[lr][lc]) continue; // @turn:landing_wall
      if (board[er + dr][ec + dc]) continue; // @swept_wall
      yield [Math.min(pr, lr), Math.min(pc, lc), 1 - o];
    }
  }

  const dist = board.map((row) => row.map(() => [-1, -1]));
  dist[0][0][0] = 0; // @start
  const queue = [[0, 0, 0]]; // @start
  // if (isGoal(0, 0, 0)) return 0; // @on_discovery

  for (let head = 0; head < queue.length; head++) {
    const [r, c, o] = queue[head]; // @dequeue
    const d = dist[r][c][o];
    // console.log(r, c, o, d); // @print
    if (isGoal(r, c, o)) return d; // @on_dequeue @found
    for (const [nr, nc, no] of moves(r, c, o)) {
      if (dist[nr][nc][no] !== -1) continue; // @visited
      dist[nr][nc][no] = d + 1; // @enqueue
      queue.push([nr, nc, no]); // @enqueue
      // if (isGoal(nr, nc, no)) return d + 1; // @on_discovery @found
    }
  }
  return -1; // @unreachable
}
