// entries: cell, count; from 0
function solution(maps) {
  const width = maps[0].length;
  const tiles = maps.join('');
  const visited = new Array(tiles.length).fill(false);
  let queue = [];
  let target = 'L';

  const visit = (pos, time) => {
    if (tiles[pos] === 'X' || visited[pos]) return;
    visited[pos] = true;
    queue.push([pos, time]);
  };

  visit(tiles.indexOf('S'), 0);
  while (queue.length) {
    const [pos, time] = queue.shift();
    if (tiles[pos] === target) {
      if (target === 'E') return time;
      // The lever becomes the start of the second leg.
      target = 'E';
      queue = [];
      visited.fill(false);
      visit(pos, time);
      continue;
    }
    if (pos >= width) visit(pos - width, time + 1);
    if (pos + width < tiles.length) visit(pos + width, time + 1);
    if (pos % width > 0) visit(pos - 1, time + 1);
    if (pos % width < width - 1) visit(pos + 1, time + 1);
  }
  return -1;
}
