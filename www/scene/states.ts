// The states that the search has visited, each as a shape with its distance.
import type { Trace } from '../engine/trace.ts';
import type { Piece } from '../engine/types.ts';
import type { Moment } from '../model/moment.ts';
import { depthRamp, shadeOf } from './palette.ts';
import { capsule, disc, distance, mix, tile } from './shapes.ts';
import type { Sheet } from './sheet.ts';

const PILL_RADIUS = 0.17;

/** A disc on one cell, or a pill across two that is short enough to leave room for the others. */
export function stateOutline(sheet: Sheet, piece: Piece, grow = 0): string {
  const [first, last] = sheet.ends(piece);
  return distance(first, last)
    ? capsule(mix(first, last, 0.35), mix(first, last, 0.65), PILL_RADIUS + grow)
    : disc(first, 0.3 + grow);
}

export function labelState(sheet: Sheet, piece: Piece, depth: number, colour: string): void {
  const text = `${depth}`;
  const [first, last] = sheet.ends(piece);
  const size = distance(first, last)
    ? Math.min(0.24, 0.46 / text.length)
    : Math.min(sheet.atLeast(0.34, 9), 1.1 / text.length);
  sheet.label(text, mix(first, last, 0.5), size, colour);
}

/** The visited entries that are in view. */
export function entriesInView(sheet: Sheet, trace: Trace, visited: number): number[] {
  const { top, left, bottom, right } = sheet.extent;
  const entries: number[] = [];
  for (let row = top - 1; row < bottom; row++) {
    for (let col = left - 1; col < right; col++) {
      sheet.kind.poses.forEach((_, pose) => {
        const entry = trace.entryAt(row, col, pose);
        if (entry >= 0 && entry < visited) entries.push(entry);
      });
    }
  }
  return entries;
}

/** States that have left the queue are filled in; those still waiting have a dashed ring. */
export function drawStates(sheet: Sheet, trace: Trace, moment: Moment, entries: number[]): void {
  const ramp = depthRamp(sheet.colours);
  const { accent, cell } = sheet.colours;
  const waiting = { fill: cell, stroke: accent, width: sheet.atLeast(0.028, 1.2), dash: 0.06 };
  for (const entry of entries) {
    const piece = trace.piece(entry);
    if (entry > moment.current) {
      sheet.path(stateOutline(sheet, piece), waiting);
      continue;
    }
    const [first, last] = sheet.ends(piece);
    const d = distance(first, last) ? stateOutline(sheet, piece) : tile(first, 0.42, 0.1);
    sheet.path(d, { fill: shadeOf(ramp, trace.depth(entry), moment.deepest) });
  }
}
