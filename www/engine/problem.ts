import type { Refused } from '../i18n/reading.ts';

/** What Rust reports about a refused board, and what the text has at that place. */
export interface Problem extends Refused {
  /** The line of the text that `span` starts on, from 0. */
  readonly line?: number | undefined;
  /** The start of the text in `span`, or an array's wrong cell, made safe to show. */
  readonly excerpt?: string | undefined;
}
