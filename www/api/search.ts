import { movesTo } from '../engine/path.ts';
import type { BoardInput } from '../engine/read.ts';
import { cellsOf, isStacked, specOf } from '../engine/spec.ts';
import { Table } from '../engine/table.ts';
import type { Answer, Answers, Move, Piece, PuzzleName, Spec } from '../generated/types.ts';
import { type Options, puzzleOption } from './options.ts';
import { searched, searchOptions } from './searched.ts';

/** The `[row, col]` cells under the robot, top or left first. */
export type Position = [row: number, col: number][];

export interface Path {
  moves: Move[];
  /** `positions[i]` is where the robot is after `i` moves. */
  positions: Position[];
}

export interface TraceState {
  cells: Position;
  /** In moves from its own start. */
  depth: number;
  /** Only in a puzzle whose moves differ in cost: that of the way there, as the judge counts. */
  cost?: number;
  /** The index of the state that this one was found from; -1 for a start. */
  parent: number;
  /** Only in a puzzle where two states can be on the same cells, to tell them apart. */
  layer?: number;
}

export interface Trace<A extends Answer = number> {
  answer: A;
  /** How many states entered the queue. */
  length: number;
  /** The `index`th state to enter the queue. */
  state(index: number): TraceState;
}

/** Those whose answer is a number, as that of every board is which is read without `puzzle`. */
type NumberedPuzzle = { [P in PuzzleName]: Answers[P] extends number ? P : never }[PuzzleName];

/** A shortest or cheapest way to the goal, or `null` where there is none, as in a flood. */
export function shortest_path(board: BoardInput, options: Options = {}): Path | null {
  return searched(board, options, (search) => {
    const path = search.arrival?.path;
    if (!path) return null;
    const positions = path.map((entry) =>
      positionOf(specOf(search.setup), search.entries.piece(entry)),
    );
    return { moves: movesTo(search, path.at(-1) as number), positions };
  });
}

/** Every state that the search visits, in order. It holds no wasm memory, so nothing is freed. */
export function trace<P extends PuzzleName = NumberedPuzzle>(
  board: BoardInput,
  options: Options & { puzzle?: P | undefined } = {},
): Trace<Answers[P]> {
  const table = new Table(board, puzzleOption(options), searchOptions(options));
  const spec = specOf(table);
  const { length } = table.parents;
  return {
    answer: table.answer as Answers[P],
    length,
    state(index) {
      if (typeof index !== 'number') throw new TypeError('index must be a number');
      if (length === 0) throw new RangeError('index names no state: the search had no start');
      if (!Number.isInteger(index) || index < 0 || index >= length) {
        throw new RangeError(`index must be a whole number from 0 to ${length - 1}`);
      }
      const piece = table.piece(index);
      return {
        cells: positionOf(spec, piece),
        depth: table.depth(index),
        parent: table.parents[index] as number,
        ...(spec.has_costs && { cost: table.cost(index) }),
        ...(isStacked(spec) && { layer: piece.layer }),
      };
    },
  };
}

function positionOf(spec: Spec, piece: Piece): Position {
  return cellsOf(spec, piece).map(({ row, col }) => [row, col]);
}
