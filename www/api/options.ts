// Checks the options that callers pass, naming whatever is wrong.
import { assertLoaded } from '../engine/load.ts';
import { type GoalTest, PUZZLE_NAMES, type PuzzleName } from '../generated/types.ts';
import { assertOptions, oneOf } from './checks.ts';

export interface ParseOptions {
  /** Recognised from the board if left out. */
  puzzle?: PuzzleName | undefined;
}

export interface Options extends ParseOptions {
  /** The order in which directions are tried: a permutation of `UDLR`. Default `RDLU`. */
  order?: string | undefined;
  /** Whether the goal is noticed as it leaves the queue (the default) or as it is found. */
  goal_test?: GoalTest | undefined;
}

export function puzzleOption(options: ParseOptions): PuzzleName | undefined {
  assertLoaded();
  assertOptions(options);
  return oneOf('puzzle', options.puzzle, PUZZLE_NAMES);
}
