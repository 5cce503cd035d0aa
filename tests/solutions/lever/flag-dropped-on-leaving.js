// entries: row, col, count, other; from 0
function solution(maps) {
  const startRow = maps.findIndex((line) => line.includes('S'));
  const queue = [{ r: startRow, c: maps[startRow].indexOf('S'), dist: 0, lever: false }];
  const visited = {};

  while (queue.length > 0) {
    const item = queue.shift();
    const { r, c, dist } = item;
    if (r < 0 || r >= maps.length || c < 0 || c >= maps[0].length) continue;
    const tile = maps[r][c];
    if (tile === 'X') continue;

    const lever = item.lever || tile === 'L';
    if (lever && tile === 'E') return dist;
    const key = `${r}-${c}-${lever}`;
    if (visited[key]) continue;
    visited[key] = true;

    queue.push({ r: r - 1, c, dist: dist + 1, lever });
    queue.push({ r: r + 1, c, dist: dist + 1, lever });
    queue.push({ r, c: c - 1, dist: dist + 1, lever });
    queue.push({ r, c: c + 1, dist: dist + 1, lever });
  }
  return -1;
}
