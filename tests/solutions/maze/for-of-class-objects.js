// entries: row, col, count; from 0
class Point {
  constructor(y, x, steps) {
    this.y = y;
    this.x = x;
    this.steps = steps;
  }

  around() {
    return [
      new Point(this.y - 1, this.x, this.steps + 1),
      new Point(this.y + 1, this.x, this.steps + 1),
      new Point(this.y, this.x - 1, this.steps + 1),
      new Point(this.y, this.x + 1, this.steps + 1),
    ];
  }
}

const solution = (maps) => {
  const lastY = maps.length - 1;
  const lastX = maps[0].length - 1;
  const visited = maps.map((row) => row.map(() => false));
  const points = [new Point(0, 0, 1)];
  visited[0][0] = true;

  for (const point of points) {
    if (point.y === lastY && point.x === lastX) return point.steps;
    for (const p of point.around()) {
      if (p.y < 0 || p.x < 0 || p.y > lastY || p.x > lastX) continue;
      if (!maps[p.y][p.x] || visited[p.y][p.x]) continue;
      visited[p.y][p.x] = true;
      points.push(p);
    }
  }
  return -1;
};
