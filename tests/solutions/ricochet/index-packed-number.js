// entries: cell; from 0
function solution(board) {
  const H = board.length;
  const W = board[0].length;
  const flat = board.join('');
  const dist = new Array(H * W).fill(-1);

  function slide(pos, dr, dc) {
    let r = Math.floor(pos / W) + dr;
    let c = (pos % W) + dc;
    while (r >= 0 && r < H && c >= 0 && c < W && flat[r * W + c] !== 'D') {
      r += dr;
      c += dc;
    }
    return (r - dr) * W + (c - dc);
  }

  const start = flat.indexOf('R');
  const queue = [start];
  dist[start] = 0;
  let head = 0;
  while (head < queue.length) {
    const cur = queue[head++];
    const stops = [slide(cur, -1, 0), slide(cur, 1, 0), slide(cur, 0, -1), slide(cur, 0, 1)];
    for (const next of stops) {
      if (dist[next] === -1) {
        dist[next] = dist[cur] + 1;
        queue.push(next);
      }
    }
  }
  return dist[flat.indexOf('G')];
}
