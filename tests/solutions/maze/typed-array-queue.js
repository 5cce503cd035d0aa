// entries: cell; from 0
function solution(maps) {
  const n = maps.length;
  const m = maps[0].length;
  const dr = [-1, 0, 1, 0];
  const dc = [0, 1, 0, -1];
  const dist = new Int32Array(n * m);
  const queue = new Int32Array(n * m);
  let head = 0;
  let tail = 0;
  queue[tail++] = 0;
  dist[0] = 1;

  while (head < tail) {
    const cur = queue[head++];
    const r = Math.floor(cur / m);
    const c = cur % m;
    for (let d = 0; d < 4; d++) {
      const nr = r + dr[d];
      const nc = c + dc[d];
      if (nr < 0 || nr >= n || nc < 0 || nc >= m) continue;
      const next = nr * m + nc;
      if (maps[nr][nc] === 0 || dist[next] !== 0) continue;
      dist[next] = dist[cur] + 1;
      queue[tail++] = next;
    }
  }
  return dist[n * m - 1] || -1;
}
