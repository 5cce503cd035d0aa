import { type BoardInput, readBoard } from '../engine/read.ts';
import { type Search, withSearch } from '../engine/search.ts';
import { type Options, puzzleOption, searchOptions } from './options.ts';

/** Reads a board and its options, runs the whole search and hands it to `use`. */
export function searched<T>(board: BoardInput, options: Options, use: (search: Search) => T): T {
  const puzzle = puzzleOption(options);
  const checked = searchOptions(options);
  return withSearch(readBoard(board, puzzle), checked, use);
}
