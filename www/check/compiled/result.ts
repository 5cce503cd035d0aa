// The numbers that each language's recorder gives for a run: see docs/round-trip.md.

import { LINE } from '../events.ts';
import { SourceError } from '../supervisor.ts';
import type { Outcome } from '../types.ts';
import { RENAMED } from './jvm.ts';
import type { Program } from './program.ts';

export const [WHOLE, OTHER, THREW, TIMED_OUT, NO_MEMORY] = [0, 1, 2, 3, 4];
/** How many numbers come before the text, and before an event's own. */
export const HEAD = 6;

/** A line below 0 is a site. */
export function outcomeOf(numbers: number[], { sites, lines }: Program): Outcome {
  const [ending, value, place = 0, ms = 0, , size = 0] = numbers;
  const text = String.fromCharCode(...numbers.slice(HEAD, HEAD + size)).replaceAll(
    RENAMED,
    'Solution',
  );
  const line = (place < 0 ? sites[-2 * place] : place) ?? 0;
  switch (ending) {
    case WHOLE:
      return { type: 'returned', value, ms };
    case OTHER:
      if (value && Number.isFinite(Number(text)))
        return { type: 'returned', value: Number(text), ms };
      return { type: 'returned', value: text, text, ms };
    case THREW:
      return { type: 'threw', message: text, line: line > 0 && line <= lines ? line : undefined };
    case TIMED_OUT:
      return { type: 'timed_out' };
    case NO_MEMORY:
      return { type: 'timed_out', outOfMemory: true };
    default:
      throw new SourceError({ code: 'cannot_start', detail: text });
  }
}

/** The recorders know a statement only by its site. Changes the events. */
export function withLines(events: number[], { sites }: Program): number[] {
  for (let at = 0; at < events.length; at += HEAD + Math.max(0, events[at + 5] ?? 0)) {
    if (events[at] === LINE) events[at + 4] = sites[2 * (events[at + 1] ?? 0)] ?? 0;
  }
  return events;
}
