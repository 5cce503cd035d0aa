// entries: row, col; from 0
const DR = [1, 0, -1, 0];
const DC = [0, 1, 0, -1];

function spread(maps, level) {
  const next = [];
  for (const [r, c] of level) {
    for (let d = 0; d < 4; d++) {
      const nr = r + DR[d];
      const nc = c + DC[d];
      if (maps[nr]?.[nc] === 1) {
        maps[nr][nc] = 2;
        next.push([nr, nc]);
      }
    }
  }
  return next;
}

function search(maps, level, depth) {
  if (level.length === 0) return -1;
  if (maps[maps.length - 1][maps[0].length - 1] === 2) return depth;
  return search(maps, spread(maps, level), depth + 1);
}

function solution(maps) {
  maps[0][0] = 2;
  return search(maps, [[0, 0]], 1);
}
