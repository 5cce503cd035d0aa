import { describeError } from '../i18n/reading.ts';
import type { PuzzleName, Span } from './types.ts';

export type { Span };

export type BoardErrorCode =
  | 'empty'
  | 'unknown_character'
  | 'ragged_rows'
  | 'missing_start'
  | 'missing_goal'
  | 'multiple_starts'
  | 'multiple_goals'
  | 'bad_start'
  | 'wrong_puzzle'
  | 'several_boards'
  | 'ambiguous'
  | 'too_large';

/** Which of its causes an `ambiguous` or `too_large` has. */
export type Reason =
  | 'ellipsis'
  | 'cut_off'
  | 'left_out'
  | 'size_line'
  | 'partial_board'
  | 'stray_line'
  | 'text'
  | 'depth';

/** What Rust reports about a refused board. */
export interface Problem {
  readonly code: BoardErrorCode;
  readonly row?: number | undefined;
  readonly col?: number | undefined;
  readonly reason?: Reason | undefined;
  readonly span?: Span | undefined;
  /** The length of a ragged row, the number of boards, or the rows under a size line. */
  readonly found?: number | undefined;
  /** The length of most rows. */
  readonly width?: number | undefined;
  /** Which board is at fault, from 0, where the text has several. */
  readonly board?: number | undefined;
  /** The puzzle that the cells belong to. */
  readonly puzzle?: PuzzleName | undefined;
  /** The line of the text that `span` starts on, from 0. */
  readonly line?: number | undefined;
  /** The start of the text in `span`, or an array's wrong cell, made safe to show. */
  readonly excerpt?: string | undefined;
}

/** A refused board. `row` and `col` count from 0; the message counts from 1. */
export class BoardError extends Error implements Problem {
  override readonly name = 'BoardError';
  declare readonly code: BoardErrorCode;
  declare readonly row?: number;
  declare readonly col?: number;
  /** The place in the input, where that was text. */
  declare readonly span?: Span;

  constructor(problem: Problem) {
    super(describeError(problem, 'en'));
    for (const [key, value] of Object.entries(problem)) {
      if (value !== undefined) Object.assign(this, { [key]: value });
    }
  }
}

/** Calls into Rust, turning the record that it throws into a `BoardError`. */
export function orBoardError<T>(call: () => T): T {
  try {
    return call();
  } catch (thrown) {
    throw thrown instanceof Error ? thrown : new BoardError(thrown as Problem);
  }
}
