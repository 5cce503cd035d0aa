// Checks the options that callers pass, naming whatever is wrong.
import { assertLoaded } from '../engine/load.ts';
import { DEFAULT_OPTIONS, isOrder, type SearchOptions } from '../engine/search.ts';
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

export function searchOptions({
  order = DEFAULT_OPTIONS.order,
  goal_test,
}: Options): SearchOptions {
  if (typeof order !== 'string') throw new TypeError('order must be a string such as "RDLU"');
  if (order.length !== 4 || !isOrder(order)) {
    throw new RangeError('order must have each of U, D, L and R once, such as "RDLU"');
  }
  const goalTest = oneOf<GoalTest>('goal_test', goal_test, ['dequeue', 'discovery']);
  return { order, goalTest: goalTest ?? DEFAULT_OPTIONS.goalTest };
}
