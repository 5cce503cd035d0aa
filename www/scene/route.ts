import type { Piece } from '../generated/types.ts';
import { along, angleTo, arrowhead, distance, line, type Point } from './shapes.ts';
import type { Sheet } from './sheet.ts';

/** A slide keeps to its right, as traffic does, so that one back along the same lane stays apart. */
const LANE_OFFSET = 0.2;

/** A line through a run of states, with an arrowhead before each stop. */
export function drawRoute(sheet: Sheet, pieces: readonly Piece[], colour: string): void {
  const { top, left, bottom, right } = sheet.extent;
  const points = pieces.map((piece) => sheet.middle(piece));
  const hasSlides =
    sheet.detailed && points.some((to, i) => distance(points[i - 1] ?? to, to) > 1.9);
  let d = '';
  for (let i = 1; i < points.length; i++) {
    const ends = points.slice(i - 1, i + 1) as [Point, Point];
    const angle = angleTo(...ends);
    const [from, to] = ends.map((it) =>
      along(it, angle + Math.PI / 2, hasSlides ? LANE_OFFSET : 0),
    ) as typeof ends;
    const outside = (axis: 0 | 1, low: number, high: number): boolean =>
      Math.max(from[axis], to[axis]) < low || Math.min(from[axis], to[axis]) > high;
    if (outside(0, left, right) || outside(1, top, bottom)) continue;
    if (!pieces.slice(i - 1, i + 1).every((piece) => sheet.shows(piece))) continue;
    const tip = along(to, angle, hasSlides ? -0.28 : -sheet.clearance);
    d += line(from, hasSlides ? tip : to);
    // Between the pills of a two-cell robot there is no room for one.
    if (sheet.detailed && !sheet.isLong) d += arrowhead(tip, angle, 0.17);
  }
  sheet.path(d, { stroke: colour, width: sheet.atLeast(hasSlides ? 0.05 : 0.065, 2) });
}
