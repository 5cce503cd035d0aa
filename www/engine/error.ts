import { describeError } from '../i18n/reading.ts';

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
  | 'side'
  | 'text'
  | 'depth';

/** A stretch of the input text, in UTF-16 offsets. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** What Rust reports about a refused board. */
export interface Problem {
  readonly code: BoardErrorCode;
  readonly row?: number | undefined;
  readonly col?: number | undefined;
  readonly reason?: Reason | undefined;
  readonly span?: Span | undefined;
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
