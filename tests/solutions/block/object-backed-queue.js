// entries: row, col, row2, col2, count; from 0
class Queue {
  constructor() {
    this.items = {};
    this.front = 0;
    this.rear = 0;
  }

  push(item) {
    this.items[this.rear++] = item;
  }

  pop() {
    const item = this.items[this.front];
    delete this.items[this.front++];
    return item;
  }

  isEmpty() {
    return this.front === this.rear;
  }
}

function solution(board) {
  const N = board.length;
  const dr = [-1, 1, 0, 0];
  const dc = [0, 0, -1, 1];
  const isFree = (r, c) => r >= 0 && r < N && c >= 0 && c < N && board[r][c] === 0;
  const visited = new Set(['0,0,0,1']);
  const queue = new Queue();
  queue.push([0, 0, 0, 1, 0]);

  while (!queue.isEmpty()) {
    const [r1, c1, r2, c2, time] = queue.pop();
    if (r2 === N - 1 && c2 === N - 1) return time;
    const nexts = [];
    for (let i = 0; i < 4; i++) {
      const [a, b, c, d] = [r1 + dr[i], c1 + dc[i], r2 + dr[i], c2 + dc[i]];
      if (!isFree(a, b) || !isFree(c, d)) continue;
      nexts.push([a, b, c, d]);
      const sideways = r1 === r2 ? i < 2 : i >= 2;
      if (!sideways) continue;
      // The top or left cell always comes first.
      if (i % 2 === 0) nexts.push([a, b, r1, c1], [c, d, r2, c2]);
      else nexts.push([r1, c1, a, b], [r2, c2, c, d]);
    }
    for (const next of nexts) {
      if (visited.has(next.join())) continue;
      visited.add(next.join());
      queue.push([...next, time + 1]);
    }
  }
  return -1;
}
