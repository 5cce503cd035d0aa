import { generateAtOnce } from '../engine/generate.ts';
import { canonicalRows, MAX_SIDE } from '../engine/setup.ts';
import type { PuzzleName } from '../engine/types.ts';
import { assertWhole } from './checks.ts';
import { puzzleOption } from './options.ts';

export interface GenerateOptions {
  puzzle: PuzzleName;
  /** From 1 to 1,024, as is `cols`. A board needs at least two cells. */
  rows: number;
  cols: number;
  /** The least that the board's answer may be. */
  min_moves?: number | undefined;
  /** A whole number. The same seed gives the same board within one release. Default random. */
  seed?: number | undefined;
}

/** The canonical rows of a solvable board. Throws a `RangeError` if none is found. */
export function generate(options: GenerateOptions): string[] {
  const puzzle = puzzleOption(options);
  if (puzzle === undefined) throw new TypeError('puzzle must be "ricochet" or "block"');
  const { rows, cols, min_moves = 0, seed } = options;
  assertWhole('rows', rows, 1, MAX_SIDE);
  assertWhole('cols', cols, 1, MAX_SIDE);
  if (rows * cols < 2) throw new RangeError('rows and cols must make at least two cells');
  assertWhole('min_moves', min_moves, 0, Number.MAX_SAFE_INTEGER);
  if (seed !== undefined) {
    assertWhole('seed', seed, Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);
  }
  return canonicalRows(generateAtOnce({ puzzle, rows, cols, difficulty: 'easy', seed }, min_moves));
}
