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
      readonly typeName?: string;
    }
  | {
      readonly type: 'threw';
      readonly message: string;
      readonly line?: number | undefined;
      /** It overflowed a stack that is smaller than the judge's. */
      readonly isOurStack?: boolean;
    }
  | { readonly type: 'timed_out'; readonly outOfMemory?: boolean; readonly limitMs?: number }
);

export interface Failure extends Case {
  readonly outcome: Outcome;
}

/** What was recorded of one run, as docs/replay.md describes it. */
export interface Tape extends Case {
  /** A run that the recorder ended counts as timed out. */
  readonly outcome: Outcome;
  readonly sites: Int32Array;
  readonly events: Int32Array;
  readonly isCut: boolean;
}

export interface TapeSettings {
  /** The most events. */
  readonly cap: number;
  /** Whether tests and lines are recorded too. */
  readonly detail: boolean;
  /** Whether the cap ends the run, and not just the recording. */
  readonly halts: boolean;
}

/** Why a source cannot be run at all, which is no verdict on its answers. */
export interface SourceProblem {
  readonly code: 'syntax' | 'load' | 'no_solution' | 'cannot_start' | 'no_threads';
  readonly detail?: string | undefined;
  readonly line?: number | undefined;
}

/** What is worth knowing about a check, but is not its result. */
export type Note =
  | { readonly code: 'imports'; readonly names: string[] }
  | { readonly code: 'chosen'; readonly name: string; readonly line: number }
  | { readonly code: 'untried'; readonly count: number }
  | { readonly code: 'stray'; readonly line: number; readonly what: string };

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
  | { readonly type: 'renamed'; readonly name: string }
  /** A part of a recording. The last has `sites`. */
  | {
      readonly type: 'events';
      readonly events: number[];
      readonly sites?: number[];
      readonly isCut?: boolean;
    }
  /** The recorder ended the run at its cap. */
  | { readonly type: 'halted' }
  | ({ readonly type: 'skipped' } & Skipped)
  | ({ readonly type: 'unusable' } & SourceProblem)
  | { readonly type: 'exited'; readonly message: string; readonly outOfMemory?: boolean };
