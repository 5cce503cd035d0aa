// The numbered stops of a route.
import { countOf, type Timeline } from '../engine/timeline.ts';
import type { Piece } from '../generated/types.ts';
import { drawRoute } from './route.ts';
import { capsule, line, type Point } from './shapes.ts';
import { centreOf, type Sheet } from './sheet.ts';
import { countSize, drawStop } from './states.ts';

export interface Stop {
  readonly piece: Piece;
  readonly count: number;
}

/** Beyond this, a route has too many stops to mark. */
const MOST_STOPS = 1000;
/** On smaller cells, badges would hide the board. */
const MIN_BADGED_CELL = 7;
/** A badge's text, its radius and the width of a digit, in pixels. */
const BADGE_TEXT = 9;
const BADGE_RADIUS = 6.5;
const BADGE_DIGIT = 6;

export function stopsOf(timeline: Timeline, path: readonly number[]): Stop[] {
  return path.map((entry) => ({
    piece: timeline.entries.piece(entry),
    count: countOf(timeline, entry),
  }));
}

/** A route with its numbers. The stops from `reached` on are still to come, and are muted. */
export function drawStops(
  sheet: Sheet,
  stops: readonly Stop[],
  colour: string,
  reached = stops.length,
): void {
  const { muted } = sheet.colours;
  if (sheet.spec.has_costs) {
    if (reached < stops.length) drawRoad(sheet, stops, muted);
    drawRoad(sheet, stops.slice(0, reached), colour);
    return;
  }
  const pieces = stops.map(({ piece }) => piece);
  if (reached < stops.length) drawRoute(sheet, pieces, muted);
  drawRoute(sheet, pieces.slice(0, reached), colour);

  const marked = stops.slice(0, MOST_STOPS);
  const colourAt = (index: number): string => (index < reached ? colour : muted);
  const hasRoom = marked.every(({ count }) => sheet.canRead(countSize(sheet, `${count}`)));
  if (sheet.detailed && hasRoom) {
    for (const [index, { piece, count }] of marked.entries())
      drawStop(sheet, piece, count, colourAt(index));
  } else if (sheet.px >= MIN_BADGED_CELL) {
    drawBadges(sheet, marked, colourAt);
  }
}

/** A route whose turns cost more than its straights. Each corner has the cost so far. */
function drawRoad(sheet: Sheet, stops: readonly Stop[], colour: string): void {
  // The layer is the axis on which a cell was entered, so the road turns where the next differs.
  const marked = stops.filter(
    (it, at) => at === 0 || it.piece.layer !== stops[at + 1]?.piece.layer,
  );
  const road = marked.length > 1 ? line(...marked.map(({ piece }) => centreOf(piece.cell))) : '';
  sheet.path(road, { stroke: colour, width: sheet.atLeast(0.5, 2) });
  if (!sheet.detailed) return;
  sheet.path(road, { stroke: sheet.colours.cell, width: sheet.atLeast(0.04, 1), dash: 0.14 });
  for (const { piece, count } of marked) drawStop(sheet.whole, piece, count, colour);
}

/**
 * Where a state is too small for its number, that goes on a badge which stays large enough to read.
 * A badge that would cover another is left out, but never the last, which has the answer.
 */
function drawBadges(sheet: Sheet, stops: Stop[], colourAt: (index: number) => string): void {
  const radius = BADGE_RADIUS / sheet.px;
  const placed: { at: Point; spill: number }[] = [];
  for (const [index, { piece, count }] of [...stops.entries()].reverse()) {
    const text = `${count}`;
    const [x, y] = sheet.middle(piece);
    const spill = (Math.max(0, text.length - 1.5) * BADGE_DIGIT) / 2 / sheet.px;
    const isCovering = placed.some((other) => {
      const across = Math.max(0, Math.abs(other.at[0] - x) - spill - other.spill);
      return Math.hypot(across, other.at[1] - y) < 2 * radius;
    });
    if (isCovering) continue;
    placed.push({ at: [x, y], spill });
    sheet.path(capsule([x - spill, y], [x + spill, y], radius), {
      fill: sheet.colours.cell,
      stroke: colourAt(index),
      width: 1 / sheet.px,
    });
    sheet.label(text, [x, y], BADGE_TEXT / sheet.px, colourAt(index));
  }
}
