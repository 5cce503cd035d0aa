// entries: row, col, count; from 0
function solution(board) {
  const n = board.length;
  const m = board[0].length;
  const dr = [1, 0, -1, 0];
  const dc = [0, 1, 0, -1];
  const best = Array.from({ length: n }, () => Array(m).fill(Infinity));
  const stack = [];
  for (let i = 0; i < n; i++) {
    const j = board[i].indexOf('R');
    if (j !== -1) {
      best[i][j] = 0;
      stack.push([i, j, 0]);
    }
  }

  let answer = Infinity;
  while (stack.length > 0) {
    const [r, c, count] = stack.pop();
    if (count > best[r][c] || count >= answer) continue;
    if (board[r][c] === 'G') {
      answer = count;
      continue;
    }
    for (let d = 0; d < 4; d++) {
      let nr = r;
      let nc = c;
      while (true) {
        const tr = nr + dr[d];
        const tc = nc + dc[d];
        if (tr < 0 || tr >= n || tc < 0 || tc >= m || board[tr][tc] === 'D') break;
        nr = tr;
        nc = tc;
      }
      // A cell is searched again whenever a shorter way to it turns up.
      if (count + 1 < best[nr][nc]) {
        best[nr][nc] = count + 1;
        stack.push([nr, nc, count + 1]);
      }
    }
  }
  return answer === Infinity ? -1 : answer;
}
