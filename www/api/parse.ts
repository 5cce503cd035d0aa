import { describeNote } from '../engine/error.ts';
import { type BoardInput, type Reading, readBoards, readWithNotes } from '../engine/read.ts';
import { canonicalRows } from '../engine/setup.ts';
import type { PuzzleName } from '../generated/types.ts';
import { type ParseOptions, puzzleOption } from './options.ts';

export interface ParsedBoard {
  puzzle: PuzzleName;
  /** The canonical form: equal-length strings of the puzzle's cells. */
  rows: string[];
  /** What was dropped or reinterpreted on the way, in English. */
  notes: string[];
}

/** Reads one board, from the judge's arrays or from text as people paste it. */
export function parse_board(input: BoardInput, options: ParseOptions = {}): ParsedBoard {
  return parsed(readWithNotes(input, puzzleOption(options)));
}

/** Reads every board in a paste, such as the problem page's table of examples. */
export function parse_boards(text: string, options: ParseOptions = {}): ParsedBoard[] {
  return readBoards(text, { puzzle: puzzleOption(options) }, parsed);
}

function parsed({ setup, notes }: Reading): ParsedBoard {
  return {
    puzzle: setup.puzzle,
    rows: canonicalRows(setup),
    notes: notes.map((note) => describeNote(note, 'en')),
  };
}
