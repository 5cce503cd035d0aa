import type { Case } from '../generated/types.ts';

/** A board as the judge passes it. */
export type JudgeBoard = string[] | number[][];

/** What a solution did with a board. `ms` and `output` are there where they were recorded. */
export type Outcome = { readonly ms?: number; readonly output?: string } & (
  | {
      readonly type: 'returned';
      readonly value: unknown;
      /** A value that is no number, as the solution's language writes it. */
      readonly text?: string;
    }
  | { readonly type: 'threw'; readonly message: string; readonly line?: number | undefined }
  | { readonly type: 'timed_out'; readonly outOfMemory?: boolean }
);

export interface Failure extends Case {
  readonly outcome: Outcome;
}

/** Why a source cannot be run at all, which is no verdict on its answers. */
export interface SourceProblem {
  readonly code: 'syntax' | 'load' | 'no_solution' | 'cannot_start';
  readonly detail?: string | undefined;
  readonly line?: number | undefined;
}

/** A top-level statement that was left out, with its error if it was tried and failed. */
export interface Skipped {
  readonly line: number;
  readonly error?: string;
}

/** What a harness, which runs a solution in a worker or a process of its own, says to its owner. */
export type Message =
  | Outcome
  | { readonly type: 'ready' }
  | { readonly type: 'flood' }
  | ({ readonly type: 'skipped' } & Skipped)
  | ({ readonly type: 'unusable' } & SourceProblem)
  | { readonly type: 'exited'; readonly message: string; readonly outOfMemory?: boolean };
