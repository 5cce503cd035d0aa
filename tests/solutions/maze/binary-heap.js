// entries: count, row, col; from 0
class MinHeap {
  constructor() {
    this.heap = [];
  }

  insert(item) {
    const heap = this.heap;
    heap.push(item);
    let i = heap.length - 1;
    while (i > 0) {
      const parent = (i - 1) >> 1;
      if (heap[parent][0] <= heap[i][0]) break;
      [heap[parent], heap[i]] = [heap[i], heap[parent]];
      i = parent;
    }
  }

  poll() {
    const heap = this.heap;
    if (heap.length === 1) return heap.pop();
    const top = heap[0];
    heap[0] = heap.pop();
    let i = 0;
    while (i * 2 + 1 < heap.length) {
      let child = i * 2 + 1;
      if (child + 1 < heap.length && heap[child + 1][0] < heap[child][0]) child++;
      if (heap[i][0] <= heap[child][0]) break;
      [heap[child], heap[i]] = [heap[i], heap[child]];
      i = child;
    }
    return top;
  }
}

function solution(maps) {
  const dx = [0, 0, -1, 1];
  const dy = [-1, 1, 0, 0];
  const dist = maps.map((row) => row.map(() => Infinity));
  const pq = new MinHeap();
  pq.insert([1, 0, 0]);
  dist[0][0] = 1;
  while (pq.heap.length > 0) {
    const [cost, x, y] = pq.poll();
    if (x === maps.length - 1 && y === maps[0].length - 1) return cost;
    for (let k = 0; k < 4; k++) {
      const nx = x + dx[k];
      const ny = y + dy[k];
      if (maps[nx]?.[ny] !== 1 || dist[nx][ny] <= cost + 1) continue;
      dist[nx][ny] = cost + 1;
      pq.insert([cost + 1, nx, ny]);
    }
  }
  return -1;
}
