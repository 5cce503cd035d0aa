import type { Piece } from '../generated/types.ts';

/** States in the order that they entered a queue. An *entry* is a row of this table. */
export class Entries {
  rows = new Uint16Array();
  cols = new Uint16Array();
  layers = new Uint8Array();
  /** The entry that each was found from, or -1. */
  parents = new Int32Array();
  #length = 0;
  readonly #floods: number[] = [];

  get length(): number {
    return this.#length;
  }

  /** Makes room in the columns, for the caller to fill. */
  growTo(length: number): void {
    this.#length = length;
    if (length <= this.rows.length) return;
    const room = Math.max(length, 2 * this.rows.length);
    this.rows = holding(this.rows, new Uint16Array(room));
    this.cols = holding(this.cols, new Uint16Array(room));
    this.layers = holding(this.layers, new Uint8Array(room));
    this.parents = holding(this.parents, new Int32Array(room));
  }

  /** How many floods began before an entry's own. */
  flood(entry: number): number {
    const floods = this.#floods;
    for (let at = floods.length; at <= entry; at++)
      floods.push((floods[at - 1] ?? -1) + Number(this.parent(at) < 0));
    return floods[entry] as number;
  }

  piece(entry: number): Piece {
    const cell = { row: this.rows[entry] ?? 0, col: this.cols[entry] ?? 0 };
    return { cell, layer: this.layers[entry] ?? 0 };
  }

  parent(entry: number): number {
    return this.parents[entry] as number;
  }

  /** The entries from the start to `entry`; none for -1. */
  pathTo(entry: number): number[] {
    const path: number[] = [];
    for (let at = entry; at >= 0; at = this.parent(at)) path.push(at);
    return path.reverse();
  }
}

function holding<Column extends Uint8Array | Uint16Array | Int32Array>(
  old: Column,
  larger: Column,
): Column {
  larger.set(old);
  return larger;
}

/** How many of the first `length` numbers of a sorted list are below `limit`. */
export function countBelow(sorted: ArrayLike<number>, length: number, limit: number): number {
  let low = 0;
  let high = length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((sorted[middle] as number) < limit) low = middle + 1;
    else high = middle;
  }
  return low;
}
