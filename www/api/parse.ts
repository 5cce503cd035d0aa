import { type BoardInput, readBoard } from '../engine/read.ts';
import { canonicalRows } from '../engine/setup.ts';
import type { PuzzleName } from '../engine/types.ts';
import { type ParseOptions, puzzleOption } from './options.ts';

export interface ParsedBoard {
  puzzle: PuzzleName;
  rows: string[];
  notes: string[];
}

export function parse_board(input: BoardInput, options: ParseOptions = {}): ParsedBoard {
  const setup = readBoard(input, puzzleOption(options));
  return { puzzle: setup.puzzle, rows: canonicalRows(setup), notes: [] };
}
