import { type BoardInput, readBoard } from '../engine/read.ts';
import {
  DEFAULT_OPTIONS,
  isOrder,
  type Search,
  type SearchOptions,
  withSearch,
} from '../engine/search.ts';
import type { GoalTest } from '../generated/types.ts';
import { oneOf } from './checks.ts';
import { type Options, puzzleOption } from './options.ts';

/** Reads a board and its options, runs the whole search and hands it to `use`. */
export function searched<T>(board: BoardInput, options: Options, use: (search: Search) => T): T {
  const puzzle = puzzleOption(options);
  const checked = searchOptions(options);
  return withSearch(readBoard(board, puzzle), checked, use);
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
