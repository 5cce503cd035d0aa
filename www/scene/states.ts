import { addsUp, hasGoal, sameCell } from '../engine/spec.ts';
import { countOf, type Moment, type Timeline } from '../engine/timeline.ts';
import type { Cell, Piece } from '../generated/types.ts';
import { drawFruit, floodColour, isFruit, ROTTEN } from './ground.ts';
import { depthRamp, shadeOf } from './palette.ts';
import { capsule, disc, mix, type Point, tile } from './shapes.ts';
import { centreOf, type Sheet } from './sheet.ts';

/**
 * A pill for a long robot or a cost. In any other split cell, a disc for the first layer and a
 * square for the second.
 */
export function stateOutline(sheet: Sheet, piece: Piece, margin = 0): string {
  const [x, y] = sheet.middle(piece);
  if (sheet.spec.has_costs)
    return capsule([x - 0.26, y], [x + 0.26, y], (sheet.isSplit ? 0.18 : 0.2) + margin);
  if (sheet.isSplit && piece.layer) return tile([x, y], 0.215 + margin, 0.06);
  if (!hasGoal(sheet.spec)) return tile([x, y], 0.42 + margin, 0.1);
  const [first, last] = sheet.ends(piece);
  const radius = isCramped(sheet) ? (sheet.isLong ? 0.17 : 0.235) : sheet.isLong ? 0.27 : 0.3;
  const share = isCramped(sheet) ? 0.35 : 0.3;
  return capsule(mix(first, last, share), mix(first, last, 1 - share), radius + margin);
}

/** Whether the states of two layers share the board, so that each has less than a cell. */
function isCramped({ isLong, isSplit, layer }: Sheet): boolean {
  return isSplit || (isLong && layer === undefined);
}

/** The size at which a number fits in a state. */
export function countSize(sheet: Sheet, text: string): number {
  if (sheet.spec.has_costs) return Math.min(sheet.atLeast(0.24, 9), 1.25 / text.length, 0.33);
  return isCramped(sheet)
    ? Math.min(sheet.isLong ? 0.24 : 0.27, 0.54 / text.length)
    : Math.min(sheet.atLeast(0.32, 9), 1.1 / text.length);
}

function drawCount(sheet: Sheet, at: Point, count: number, colour: string): void {
  const text = `${count}`;
  sheet.label(text, at, countSize(sheet, text), colour);
}

/** A state with its distance, and a ring if it is on a route. */
export function drawStop(
  sheet: Sheet,
  piece: Piece,
  count: number,
  colour: string,
  ring = true,
): void {
  const { cell, line } = sheet.colours;
  const paint = ring
    ? { fill: cell, stroke: colour, width: sheet.atLeast(0.045, 1.5) }
    : { fill: line };
  if (!sheet.detailed || !sheet.shows(piece)) return;
  sheet.path(stateOutline(sheet, piece), paint);
  drawCount(sheet, sheet.middle(piece), count, colour);
}

/** The visited states that are in view, each as a shape with its distance. */
export class StatesInView {
  readonly entries: number[] = [];
  readonly #ramp: string[];

  constructor(
    readonly sheet: Sheet,
    readonly timeline: Timeline,
    readonly moment: Moment,
    /** The cells that something else will fill. */
    covered: readonly Cell[] = [],
  ) {
    const { top, left, bottom, right } = sheet.extent;
    const layers = sheet.spec.layers.length;
    this.#ramp = depthRamp(sheet.colours);
    for (let row = top - 1; row < bottom; row++) {
      for (let col = left - 1; col < right; col++) {
        if (covered.some((it) => sameCell(it, { row, col }))) continue;
        for (let layer = 0; layer < layers; layer++) {
          const entry = timeline.entryOf({ cell: { row, col }, layer }, moment.visited);
          if (entry >= 0 && entry < moment.visited && layer === (sheet.layer ?? layer))
            this.entries.push(entry);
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
    const { spec, colours } = sheet;
    const onRoute = new Set(route);
    for (const entry of addsUp(spec) ? [] : this.entries) {
      const count = countOf(timeline, entry);
      const at = this.#middle(entry);
      if (isFruit(spec)) {
        drawFruit(sheet, [at], ROTTEN);
        drawCount(sheet, at, count, '#ffffff');
      } else if (onRoute.has(entry)) {
        drawStop(sheet, timeline.entries.piece(entry), count, routeColour);
      } else {
        const backing = spec.has_costs
          ? stateOutline(sheet, timeline.entries.piece(entry), -0.04)
          : disc(at, sheet.isSplit ? 0.17 : 0.2);
        if (!sheet.isLong) sheet.path(backing, { fill: this.#fill(entry) });
        drawCount(sheet, at, count, colours.ink);
      }
    }
  }

  /** Each flood's sum so far, on the corner of the cell at which it began. */
  drawSums(): void {
    const { sheet, moment } = this;
    const { entries } = this.timeline;
    for (const first of this.entries.filter(
      (it) => entries.parent(it) < 0 && it <= moment.current,
    )) {
      let last = first;
      while (last < moment.current && entries.parent(last + 1) >= 0) last++;
      const text = `${countOf(this.timeline, last)}`;
      const size = sheet.atLeast(0.25, 9);
      const spill = size * 0.3 * (text.length - 1);
      const { row, col } = entries.piece(first).cell;
      const [x, y] = [col + 0.7 * size + spill, row + 0.7 * size];
      const badge = capsule([x - spill, y], [x + spill, y], 0.66 * size);
      sheet.path(badge, { fill: sheet.colours.ink });
      sheet.label(text, [x, y], size, sheet.colours.cell);
    }
  }

  /** As the `dist` array has them: each number in the robot's first cell. */
  drawTable(): void {
    const { sheet, timeline, moment } = this;
    const { accent, ink } = sheet.colours;
    for (const entry of this.entries) {
      const at = centreOf(timeline.entries.piece(entry).cell);
      const ring = moment.queue.includes(entry)
        ? { stroke: accent, width: sheet.atLeast(0.028, 1.2), dash: 0.06 }
        : entry === moment.current &&
          !moment.ended && { stroke: accent, width: sheet.atLeast(0.06, 2.5) };
      sheet.path(tile(at, 0.42, 0.1), { fill: this.#fill(entry), ...ring });
      drawCount(sheet, at, countOf(timeline, entry), ink);
    }
  }

  /** Whether a state has less than a whole cell to itself, or has to leave its letter's colour in view. */
  get #areSmall(): boolean {
    const { isLong, isSplit, setup } = this.sheet;
    return isLong || isSplit || setup.puzzle === 'any';
  }

  #fill(entry: number): string {
    const { sheet, timeline } = this;
    const isWaiting = this.moment.queue.includes(entry);
    if (addsUp(sheet.spec))
      return floodColour(
        sheet.colours,
        timeline.entries.flood(entry),
        isWaiting ? 0.15 : undefined,
      );
    return isWaiting
      ? sheet.colours.cell
      : shadeOf(this.#ramp, timeline.depth(entry), timeline.depthSteps.length - 1);
  }

  #middle(entry: number): Point {
    return this.sheet.middle(this.timeline.entries.piece(entry));
  }

  #outline(entry: number): string {
    return stateOutline(this.sheet, this.timeline.entries.piece(entry));
  }
}
