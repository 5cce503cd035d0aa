import type { Board } from '../engine/lettered.ts';
import type { Run } from './run.ts';

/** The run for a reader who has not got its code, and to whom a line's number would say nothing. */
export function withoutLines<On extends Board>(run: Run<On>): Run<On> {
  const { entries, takes, divergence } = run;
  return {
    ...run,
    entries: entries.map((it) => ({ ...it, line: 0 })),
    takes: takes.map((it) => ({ ...it, line: 0 })),
    divergence: divergence && { ...divergence, line: 0, lines: [], gate: undefined },
  };
}
