import type { BoardInput } from '../engine/read.ts';

import type { Trace as Table } from '../engine/trace.ts';
import type { Move } from '../engine/types.ts';
import type { Options } from './options.ts';
import { searched } from './searched.ts';

/** The `[row, col]` cells under the robot, top or left first. */
export type Position = [row: number, col: number][];

export interface Path {
  moves: Move[];
  /** `positions[i]` is where the robot is after `i` moves. */
  positions: Position[];
}

export interface TraceState {
  cells: Position;
  depth: number;
  /** The index of the state that this one was found from; -1 for the start. */
  parent: number;
}

export interface Trace {
  answer: number;
  /** How many states entered the queue. */
  length: number;
  /** The `index`th state to enter the queue. */
  state(index: number): TraceState;
}

/** A shortest way to the goal, or `null` where there is none. */
export function shortest_path(board: BoardInput, options: Options = {}): Path | null {
  return searched(board, options, (search) => {
    if (search.goal < 0) return null;
    const positions = search.pathTo(search.goal).map((entry) => positionOf(search, entry));
    return { moves: search.movesTo(search.goal), positions };
  });
}

/** Every state that the search visits, in order. It holds no wasm memory, so nothing is freed. */
export function trace(board: BoardInput, options: Options = {}): Trace {
  const table: Table = searched(board, options, (search) => search);
  return {
    answer: table.goal < 0 ? -1 : table.depth(table.goal),
    length: table.length,
    state(index) {
      if (typeof index !== 'number') throw new TypeError('index must be a number');
      if (!Number.isInteger(index) || index < 0 || index >= table.length) {
        throw new RangeError(`index must be a whole number from 0 to ${table.length - 1}`);
      }
      return {
        cells: positionOf(table, index),
        depth: table.depth(index),
        parent: table.parent(index),
      };
    },
  };
}

function positionOf(table: Table, entry: number): Position {
  return table.cells(entry).map(({ row, col }) => [row, col]);
}
