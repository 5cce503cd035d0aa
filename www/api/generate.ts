import { generating } from '../engine/generate.ts';
import { canonicalRows } from '../engine/setup.ts';
import { atOnce } from '../engine/slices.ts';
import { allMarks, specOf } from '../engine/spec.ts';
import { MAX_SIDE, PUZZLE_NAMES, type PuzzleName } from '../generated/types.ts';
import { assertWhole, oneOf } from './checks.ts';
import { puzzleOption } from './options.ts';

export interface GenerateOptions {
  puzzle: PuzzleName;
  /** From 1 to 1,024, as is `cols`. A board needs a cell for its start and for each mark. */
  rows: number;
  cols: number;
  /** The least that the board's answer may be. */
  min_moves?: number | undefined;
  /** A whole number. The same seed gives the same board within one release. Default random. */
  seed?: number | undefined;
}

/** The canonical rows of a solvable board. Throws a `RangeError` if none is found. */
export function generate(options: GenerateOptions): string[] {
  const puzzle = oneOf('puzzle', puzzleOption(options) ?? null, PUZZLE_NAMES) as PuzzleName;
  const { rows, cols, min_moves = 0, seed } = options;
  assertWhole('rows', rows, 1, MAX_SIDE);
  assertWhole('cols', cols, 1, MAX_SIDE);
  const least = allMarks(specOf({ puzzle })).length;
  if (rows * cols < least) throw new RangeError(`rows and cols must make at least ${least} cells`);
  assertWhole('min_moves', min_moves, 0, Number.MAX_SAFE_INTEGER);
  if (seed !== undefined) {
    assertWhole('seed', seed, Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);
  }
  const job = generating({ puzzle, rows, cols, difficulty: 'easy', minMoves: min_moves, seed });
  return canonicalRows(atOnce(job));
}
