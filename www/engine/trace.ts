import { cellsOf, kindOf } from './setup.ts';
import type { Cell, Kind, Piece, Setup } from './types.ts';

/**
 * JavaScript's copy of the search's table. An *entry* is a row of it: the `i`th state to enter the
 * queue. The queue at step `k` is the entries from `k` up to `visitedAt(k)`.
 */
export class Trace {
  readonly kind: Kind;
  /** Each entry's state number: `(row * cols + col) * poses + pose`. */
  readonly states: Uint32Array;
  /** The entry that each was found from, or -1. It never decreases. */
  readonly parents: Int32Array;
  /** For each state number, its entry plus one, or 0 while it is unvisited. */
  readonly entryAfter: Uint32Array;
  /** The first entry of each depth. */
  readonly depthStarts: number[] = [];
  length = 0;
  /** How many states have left the queue. */
  steps = 0;
  /** The entry at which the search ended on the goal, or -1. */
  goal = -1;

  constructor(readonly setup: Setup) {
    this.kind = kindOf(setup);
    const count = setup.rows * setup.cols * this.kind.poses.length;
    this.states = new Uint32Array(count);
    this.parents = new Int32Array(count);
    this.entryAfter = new Uint32Array(count);
  }

  piece(entry: number): Piece {
    const state = this.states[entry] as number;
    const poses = this.kind.poses.length;
    const index = Math.floor(state / poses);
    const { cols } = this.setup;
    return { cell: { row: Math.floor(index / cols), col: index % cols }, pose: state % poses };
  }

  cells(entry: number): [Cell] | [Cell, Cell] {
    return cellsOf(this.kind, this.piece(entry));
  }

  parent(entry: number): number {
    return this.parents[entry] as number;
  }

  depth(entry: number): number {
    return countBelow(this.depthStarts, this.depthStarts.length, entry + 1) - 1;
  }

  /** The entry of the state with this first cell and pose, or -1 if it has not been found. */
  entryAt(row: number, col: number, pose: number): number {
    const { rows, cols } = this.setup;
    if (row < 0 || col < 0 || row >= rows || col >= cols) return -1;
    return (this.entryAfter[(row * cols + col) * this.kind.poses.length + pose] as number) - 1;
  }

  /** How many states have been visited at a step. */
  visitedAt(step: number): number {
    return countBelow(this.parents, this.length, step);
  }

  /** The entries from the start to `entry`; none for -1. */
  pathTo(entry: number): number[] {
    const path: number[] = [];
    for (let at = entry; at >= 0; at = this.parent(at)) path.push(at);
    return path.reverse();
  }
}

/** How many of the first `length` numbers of a sorted list are below `limit`. */
export function countBelow(sorted: ArrayLike<number>, length: number, limit: number): number {
  let [low, high] = [0, length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((sorted[middle] as number) < limit) low = middle + 1;
    else high = middle;
  }
  return low;
}
