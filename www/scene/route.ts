import { along, angleTo, arrowhead, line, type Point } from './shapes.ts';
import type { Sheet } from './sheet.ts';

/** A line through the middles of a run of states, with an arrowhead before each stop. */
export function drawRoute(sheet: Sheet, points: Point[], colour: string): void {
  const { top, left, bottom, right } = sheet.extent;
  let d = '';
  for (let i = 1; i < points.length; i++) {
    const [from, to] = [points[i - 1] as Point, points[i] as Point];
    const outside = (axis: 0 | 1, low: number, high: number): boolean =>
      Math.max(from[axis], to[axis]) < low || Math.min(from[axis], to[axis]) > high;
    if (outside(0, left, right) || outside(1, top, bottom)) continue;
    d += line(from, to);
    // Between the pills of a two-cell robot there is no room for one.
    if (sheet.detailed && !sheet.isLong) {
      const angle = angleTo(from, to);
      d += arrowhead(along(to, angle, -sheet.clearance), angle, 0.17);
    }
  }
  sheet.path(d, { stroke: colour, width: sheet.atLeast(0.065, 2) });
}
