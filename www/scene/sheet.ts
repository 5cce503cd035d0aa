import { cellsOf, specOf } from '../engine/spec.ts';
import type { Cell, Piece, Setup, Spec } from '../generated/types.ts';
import type { Palette } from './palette.ts';
import { mix, type Paint, type Point, type Shape } from './shapes.ts';

/** The cells in view: from `top` and `left` up to, but not including, `bottom` and `right`. */
export interface Extent {
  top: number;
  left: number;
  bottom: number;
  right: number;
}

export const MIN_DETAILED_CELL = 17;
const MIN_LABEL = 8.5;

export const centreOf = ({ row, col }: Cell): Point => [col + 0.5, row + 0.5];

/** The middle of the robot: of its one cell, or between its two. */
export function middleOf(spec: Spec, piece: Piece): Point {
  const [first, last = first] = cellsOf(spec, piece);
  return mix(centreOf(first), centreOf(last), 0.5);
}

/** A picture in the making: the board, how it is seen, and the shapes drawn so far. */
export class Sheet {
  readonly shapes: Shape[] = [];
  readonly spec: Spec;
  /** Whether the robot covers two cells, so that its states overlap and leave little room. */
  readonly isLong: boolean;
  /** Whether cells are large enough for a shape each. Smaller ones are drawn as pixels. */
  readonly detailed: boolean;

  constructor(
    readonly setup: Setup,
    readonly colours: Palette,
    /** The side of a cell, in CSS pixels. */
    readonly px: number,
    readonly extent: Extent = { top: 0, left: 0, bottom: setup.rows, right: setup.cols },
    /** Gives room for a layer of pixels. A caller that is done with each picture may reuse one. */
    readonly allocate = (length: number): Int32Array<ArrayBuffer> => new Int32Array(length),
  ) {
    this.spec = specOf(setup);
    this.isLong = this.spec.layers.some(({ reach }) => reach.row + reach.col > 0);
    this.detailed = px >= MIN_DETAILED_CELL;
  }

  /** A length in cells that is never less than so many pixels. */
  atLeast(cells: number, pixels: number): number {
    return Math.max(cells, pixels / this.px);
  }

  path(d: string, paint: Paint): void {
    if (d) this.shapes.push({ d, ...paint });
  }

  /** Writes a label, unless it would be too small to read. */
  label(text: string, at: Point, size: number, fill: string): void {
    if (size * this.px >= MIN_LABEL) this.shapes.push({ text, at, size, fill });
  }

  /** The centres of the robot's first and last cell. */
  ends(piece: Piece): [Point, Point] {
    const [first, last = first] = cellsOf(this.spec, piece);
    return [centreOf(first), centreOf(last)];
  }

  middle(piece: Piece): Point {
    return middleOf(this.spec, piece);
  }
}
