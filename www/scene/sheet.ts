import type { Board } from '../engine/lettered.ts';
import { cellsOf, isStacked, specOf } from '../engine/spec.ts';
import type { Cell, Piece, Spec } from '../generated/types.ts';
import type { Palette } from './palette.ts';
import { mix, type Paint, type Point, type Shape } from './shapes.ts';

/** The cells in view: from `top` and `left` up to, but not including, `bottom` and `right`. */
export interface Extent {
  top: number;
  left: number;
  bottom: number;
  right: number;
}

export const MIN_DETAILED_CELL = 15;
const MIN_LABEL = 8.5;
/** How far from a cell's centre, down and to the right, a state of each stacked layer is drawn. */
const STACKED_OFFSETS = [-0.2, 0.2];

export const centreOf = ({ row, col }: Cell): Point => [col + 0.5, row + 0.5];

/** The middle of the robot. `isShared` says that all layers are on one board. */
export function middleOf(spec: Spec, piece: Piece, isShared: boolean): Point {
  return mix(...endsOf(spec, piece, isShared && isStacked(spec)), 0.5);
}

function endsOf(spec: Spec, piece: Piece, isSplit: boolean): [Point, Point] {
  const offset = (isSplit && STACKED_OFFSETS[piece.layer]) || 0;
  // A cost is a long number, so those states lie one above the other.
  const across = spec.has_costs ? 0 : offset;
  const at = ({ row, col }: Cell): Point => centreOf({ row: row + offset, col: col + across });
  const [first, last = first] = cellsOf(spec, piece);
  return [at(first), at(last)];
}

export interface Framing {
  /** The side of a cell, in CSS pixels. */
  px: number;
  /** Whether the picture is of a search, and not of a game or the board alone. */
  isSearch: boolean;
  /** The one layer of states that is shown, where each has a board of its own. */
  layer?: number | undefined;
  extent?: Extent | undefined;
  /** Where one picture after another is painted, so that each may be made from the last. */
  canvas?: object;
}

/** A picture in the making: the board, how it is seen, and the shapes drawn so far. */
export class Sheet {
  readonly spec: Spec;
  /** Whether the robot covers two cells, so that its states overlap and leave little room. */
  readonly isLong: boolean;
  /** Whether cells are large enough for a shape each. Smaller ones are drawn as pixels. */
  readonly detailed: boolean;
  /** Whether each cell is shared by two layers, a corner each. */
  readonly isSplit: boolean;
  readonly layer: number | undefined;
  readonly px: number;
  readonly extent: Extent;
  readonly canvas: object | undefined;

  constructor(
    readonly setup: Board,
    readonly colours: Palette,
    { px, isSearch, layer, extent, canvas }: Framing,
    readonly shapes: Shape[] = [],
  ) {
    this.spec = specOf(setup);
    this.px = px;
    this.extent = extent ?? { top: 0, left: 0, bottom: setup.rows, right: setup.cols };
    this.canvas = canvas;
    this.isLong = this.spec.layers.some(({ reach }) => reach.row + reach.col > 0);
    this.detailed = px >= MIN_DETAILED_CELL;
    this.layer = layer;
    this.isSplit = isSearch && layer === undefined && isStacked(this.spec);
  }

  /** The same picture, for what takes a whole cell in any layer. */
  get whole(): Sheet {
    const { setup, colours, px, extent, shapes } = this;
    return new Sheet(setup, colours, { px, extent, isSearch: false }, shapes);
  }

  shows({ layer }: Pick<Piece, 'layer'>): boolean {
    return layer === (this.layer ?? layer);
  }

  /** How far from the middle of a state an arrow ends. */
  get clearance(): number {
    return this.isSplit ? 0.29 : 0.37;
  }

  /** A length in cells that is never less than so many pixels. */
  atLeast(cells: number, pixels: number): number {
    return Math.max(cells, pixels / this.px);
  }

  path(d: string, paint: Paint): void {
    if (d) this.shapes.push({ d, ...paint });
  }

  canRead(size: number): boolean {
    return size * this.px >= MIN_LABEL;
  }

  /** Writes a label, unless it would be too small to read. */
  label(text: string, at: Point, size: number, fill: string): void {
    if (this.canRead(size)) this.shapes.push({ text, at, size, fill });
  }

  /** The centres of the robot's first and last cell. */
  ends(piece: Piece): [Point, Point] {
    return endsOf(this.spec, piece, this.isSplit);
  }

  middle(piece: Piece): Point {
    return mix(...this.ends(piece), 0.5);
  }
}
