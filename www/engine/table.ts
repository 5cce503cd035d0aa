// A whole search at once, as a table that holds no wasm memory.
import { RunningSearch, recognised_puzzles } from '#wasm';
import type { Answer, Piece, PuzzleName } from '../generated/types.ts';
import { assertLoaded } from './load.ts';
import { type BoardInput, readBoard } from './read.ts';
import { ALL_STEPS, type SearchOptions } from './search.ts';
import { solveLetters, solveNumbers } from './solve.ts';
import { specOf } from './spec.ts';

export class Table {
  readonly puzzle: PuzzleName;
  readonly answer: Answer;
  readonly parents: Int32Array;
  readonly #states: Uint32Array;
  readonly #costs: Int32Array | undefined;
  #depths: Int32Array | undefined;
  readonly #cols: number;
  readonly #layers: number;

  constructor(board: BoardInput, named: PuzzleName | undefined, options: SearchOptions) {
    const [puzzle, running] = begin(board, named, options);
    try {
      running.advance(ALL_STEPS);
      this.puzzle = puzzle;
      this.answer = running.answer();
      this.parents = running.parents();
      this.#states = running.states();
      this.#costs = specOf({ puzzle }).has_costs ? running.counts() : undefined;
      this.#cols = running.cols();
      this.#layers = specOf({ puzzle }).layers.length;
    } finally {
      running.free();
    }
  }

  /** States come numbered as `StateSpace` in src/search/space.rs says. */
  piece(entry: number): Piece {
    const number = this.#states[entry] as number;
    const cell = Math.floor(number / this.#layers);
    return {
      cell: { row: Math.floor(cell / this.#cols), col: cell % this.#cols },
      layer: number % this.#layers,
    };
  }

  depth(entry: number): number {
    this.#depths ??= depthsOf(this.parents);
    return this.#depths[entry] as number;
  }

  cost(entry: number): number | undefined {
    return this.#costs?.[entry];
  }
}

function depthsOf(parents: Int32Array): Int32Array {
  const depths = new Int32Array(parents.length);
  for (let entry = 0; entry < parents.length; entry++) {
    const parent = parents[entry] as number;
    if (parent >= 0) depths[entry] = (depths[parent] as number) + 1;
  }
  return depths;
}

let recognised: PuzzleName[] | undefined;

/** A board as the judge writes it skips the reader, which alone says what is wrong with any other. */
function begin(
  board: BoardInput,
  named: PuzzleName | undefined,
  { order, goalTest }: SearchOptions,
): [PuzzleName, RunningSearch] {
  assertLoaded();
  recognised ??= recognised_puzzles();
  const onDiscovery = goalTest === 'discovery';
  for (const puzzle of named ? [named] : recognised) {
    const flatten = specOf({ puzzle }).judge.argument === 'strings' ? solveLetters : solveNumbers;
    const running = flatten(board, (cells, rows, cols) =>
      RunningSearch.of_plain(puzzle, cells, rows, cols, order, onDiscovery),
    );
    if (running) return [puzzle, running];
  }
  const setup = readBoard(board, named);
  return [setup.puzzle, new RunningSearch(setup, order, onDiscovery)];
}
