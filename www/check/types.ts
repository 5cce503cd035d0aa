import type { NewerFeature, Outcome, Site } from '../generated/types.ts';

/** A board as the judge passes it. */
export type JudgeBoard = string[] | number[][];

/** What was recorded of one run, as docs/checker-internals.md describes it. */
export interface RecordedRun {
  /** A run that the recorder ended counts as timed out. */
  readonly outcome: Outcome;
  readonly events: Int32Array;
  readonly isCut: boolean;
}

/** Why a source cannot be run at all, which is no verdict on its answers. */
export type SourceProblem = {
  readonly detail?: string | undefined;
  readonly line?: number | undefined;
} & (
  | {
      readonly code:
        | 'syntax'
        | 'new_syntax'
        | 'load'
        | 'no_solution'
        | 'no_entry'
        | 'reads_input'
        | 'unfit'
        | 'cannot_start'
        | 'no_threads';
    }
  // The code uses a `feature` that the page, the browser or the command's `engine` lacks.
  | { readonly code: 'not_on_page' | 'old_browser' | 'only_at_judge'; readonly feature: string }
  | { readonly code: 'not_installed'; readonly feature: string; readonly engine: string }
  | {
      readonly code: 'old_node' | 'old_python';
      readonly feature: string;
      readonly engine: string;
      readonly needs: string;
    }
);

/** What is worth knowing about a check, but is not its result. */
export type Note =
  | { readonly code: 'imports'; readonly names: string[] }
  | { readonly code: 'chosen'; readonly name: string; readonly line: number }
  | { readonly code: 'renamed'; readonly name: string }
  | { readonly code: 'called'; readonly name: string }
  | { readonly code: 'flood' }
  | { readonly code: 'skipped'; readonly lines: number[] }
  | { readonly code: 'failed_to_load'; readonly line: number; readonly error: string };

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
  | { readonly type: 'renamed' | 'called'; readonly name: string }
  | ({ readonly type: 'newer' } & NewerFeature)
  /** It comes before the first recording. */
  | { readonly type: 'sites'; readonly sites: Site[] }
  /** A part of a recording. The last has `work`. */
  | {
      readonly type: 'events';
      readonly events: number[];
      readonly isCut?: boolean;
      readonly work?: number;
    }
  /** The recorder ended the run at its cap. */
  | { readonly type: 'halted' }
  | ({ readonly type: 'skipped' } & Skipped)
  | ({ readonly type: 'unusable' } & SourceProblem)
  | { readonly type: 'exited'; readonly message: string; readonly outOfMemory?: boolean };
