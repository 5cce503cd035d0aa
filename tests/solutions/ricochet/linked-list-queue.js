// entries: row, col, count; from 0
class Queue {
  constructor() {
    this.head = null;
    this.tail = null;
    this.size = 0;
  }

  enqueue(value) {
    const node = { value, next: null };
    if (this.size === 0) this.head = node;
    else this.tail.next = node;
    this.tail = node;
    this.size++;
  }

  dequeue() {
    const value = this.head.value;
    this.head = this.head.next;
    this.size--;
    return value;
  }
}

function solution(board) {
  const dx = [0, 0, 1, -1];
  const dy = [1, -1, 0, 0];
  const visited = board.map((row) => new Array(row.length).fill(false));
  const sx = board.findIndex((row) => row.includes('R'));
  const sy = board[sx].indexOf('R');
  const inside = (x, y) => x >= 0 && y >= 0 && x < board.length && y < board[0].length;

  const queue = new Queue();
  queue.enqueue([sx, sy, 0]);
  visited[sx][sy] = true;
  while (queue.size > 0) {
    const [x, y, cnt] = queue.dequeue();
    for (let i = 0; i < 4; i++) {
      let nx = x;
      let ny = y;
      while (inside(nx + dx[i], ny + dy[i]) && board[nx + dx[i]][ny + dy[i]] !== 'D') {
        nx += dx[i];
        ny += dy[i];
      }
      if (board[nx][ny] === 'G') return cnt + 1;
      if (visited[nx][ny]) continue;
      visited[nx][ny] = true;
      queue.enqueue([nx, ny, cnt + 1]);
    }
  }
  return -1;
}
