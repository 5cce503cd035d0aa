// entries: other, row, col; from 0
function solution(maps) {
  const rows = maps.length;
  const cols = maps[0].length;
  const makeTable = () => Array.from({ length: rows }, () => new Array(cols).fill(false));
  const before = makeTable();
  const after = makeTable();

  let current = [];
  maps.forEach((line, r) => {
    const c = line.indexOf('S');
    if (c >= 0) {
      current.push([false, r, c]);
      before[r][c] = true;
    }
  });

  for (let time = 0; current.length > 0; time++) {
    const next = [];
    for (const [hasLever, r, c] of current) {
      if (hasLever && maps[r][c] === 'E') return time;
      for (const [nr, nc] of [
        [r, c + 1],
        [r, c - 1],
        [r + 1, c],
        [r - 1, c],
      ]) {
        if (nr < 0 || nr >= rows || nc < 0 || nc >= cols || maps[nr][nc] === 'X') continue;
        const pulled = hasLever || maps[nr][nc] === 'L';
        const visited = pulled ? after : before;
        if (visited[nr][nc]) continue;
        visited[nr][nc] = true;
        next.push([pulled, nr, nc]);
      }
    }
    current = next;
  }
  return -1;
}
