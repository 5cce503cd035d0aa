import type { Moment, Timeline } from '../engine/timeline.ts';
import type { Piece } from '../generated/types.ts';
import { depthRamp, shadeOf } from './palette.ts';
import { capsule, disc, mix, type Point, tile } from './shapes.ts';
import type { Sheet } from './sheet.ts';

/** A pill for a long robot. In a split cell, a disc for the first layer and a square for the second. */
export function stateOutline(sheet: Sheet, piece: Piece, margin = 0): string {
  if (sheet.isSplit && piece.pose) return tile(sheet.middle(piece), 0.215 + margin, 0.06);
  const [first, last] = sheet.ends(piece);
  const radius = sheet.isLong ? 0.17 : sheet.isSplit ? 0.235 : 0.3;
  return capsule(mix(first, last, 0.35), mix(first, last, 0.65), radius + margin);
}

/** The visited states that are in view, each as a shape with its distance. */
export class StatesInView {
  readonly entries: number[] = [];
  readonly #ramp: string[];

  constructor(
    readonly sheet: Sheet,
    readonly timeline: Timeline,
    readonly moment: Moment,
  ) {
    const { top, left, bottom, right } = sheet.extent;
    const poses = sheet.spec.layers.length;
    this.#ramp = depthRamp(sheet.colours);
    for (let row = top - 1; row < bottom; row++) {
      for (let col = left - 1; col < right; col++) {
        for (let pose = 0; pose < poses; pose++) {
          const entry = timeline.entryOf({ cell: { row, col }, pose });
          if (entry >= 0 && entry < moment.visited) this.entries.push(entry);
        }
      }
    }
  }

  /** States that have left the queue are filled in; those still waiting have a dashed ring. */
  drawShapes(): void {
    const { sheet } = this;
    const ring = { stroke: sheet.colours.accent, width: sheet.atLeast(0.028, 1.2), dash: 0.06 };
    for (const entry of this.entries) {
      const fill = this.#fill(entry);
      if (this.moment.queue.includes(entry)) sheet.path(this.#outline(entry), { fill, ...ring });
      else
        sheet.path(this.#areSmall ? this.#outline(entry) : tile(this.#middle(entry), 0.42, 0.1), {
          fill,
        });
    }
  }

  /** Writes the distances over whatever lines cross them, and rings the states of a route. */
  drawNumbers(route: readonly number[], routeColour: string): void {
    const { sheet, timeline } = this;
    const { cell, ink } = sheet.colours;
    for (const entry of this.entries) {
      const depth = timeline.depth(entry);
      const text = `${depth + sheet.spec.start_count}`;
      const size = this.#areSmall
        ? Math.min(sheet.isLong ? 0.24 : 0.27, 0.54 / text.length)
        : Math.min(sheet.atLeast(0.32, 9), 1.1 / text.length);
      const isOnRoute = route[depth] === entry;
      if (isOnRoute) {
        sheet.path(this.#outline(entry), {
          fill: cell,
          stroke: routeColour,
          width: sheet.atLeast(0.045, 1.5),
        });
      } else if (sheet.isSplit) {
        sheet.path(disc(this.#middle(entry), 0.17), { fill: this.#fill(entry) });
      } else if (!sheet.isLong) {
        sheet.path(disc(this.#middle(entry), 0.2), { fill: this.#fill(entry) });
      }
      // The robot stands on the start.
      if (entry > 0) sheet.label(text, this.#middle(entry), size, isOnRoute ? routeColour : ink);
    }
  }

  /** Whether a state has less than a whole cell to itself. */
  get #areSmall(): boolean {
    return this.sheet.isLong || this.sheet.isSplit;
  }

  #fill(entry: number): string {
    const deepest = this.timeline.depthSteps.length - 1;
    return this.moment.queue.includes(entry)
      ? this.sheet.colours.cell
      : shadeOf(this.#ramp, this.timeline.depth(entry), deepest);
  }

  #middle(entry: number): Point {
    return this.sheet.middle(this.timeline.entries.piece(entry));
  }

  #outline(entry: number): string {
    return stateOutline(this.sheet, this.timeline.entries.piece(entry));
  }
}
