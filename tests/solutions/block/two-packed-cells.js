// entries: cell, cell2; from 0
function solution(board) {
  const n = board.length;
  const total = n * n;
  const cells = board.flat();
  const dr = [0, 1, 0, -1];
  const dc = [1, 0, -1, 0];

  // The free cell next to pos, or -1.
  const step = (pos, d) => {
    const r = Math.floor(pos / n) + dr[d];
    const c = (pos % n) + dc[d];
    if (r < 0 || c < 0 || r >= n || c >= n) return -1;
    return cells[r * n + c] === 0 ? r * n + c : -1;
  };

  const visited = new Set([1]);
  const queue = [[0, 1]];
  let seconds = 0;
  while (queue.length) {
    const size = queue.length;
    for (let i = 0; i < size; i++) {
      const [a, b] = queue.shift();
      if (b === total - 1) return seconds;
      const options = [];
      for (let d = 0; d < 4; d++) {
        const na = step(a, d);
        const nb = step(b, d);
        if (na === -1 || nb === -1) continue;
        options.push([na, nb]);
        if (na !== b && nb !== a) options.push([a, na], [b, nb]);
      }
      for (const [p, q] of options) {
        const low = Math.min(p, q);
        const high = Math.max(p, q);
        if (visited.has(low * total + high)) continue;
        visited.add(low * total + high);
        queue.push([low, high]);
      }
    }
    seconds++;
  }
  return -1;
}
