// The numbers that each language's recorder gives for a run: see docs/checker-internals.md.

import { SourceError } from '../../check/supervisor.ts';
import type { Outcome } from '../../generated/types.ts';
import { RENAMED } from './jvm.ts';
import type { Program } from './program.ts';
import { RESULT } from './trip-numbers.ts';

/** How a run ended. */
export const WHOLE = 0;
const OTHER = 1;
export const THREW = 2;
export const TIMED_OUT = 3;
const NO_MEMORY = 4;
export const UNFINISHED = 5;

const { IS_CUT, WORK, IS_DEEP, TEXT_SIZE, RESULT_HEAD } = RESULT;

/** What a result has besides its outcome. */
export function recordedIn(numbers: number[]): { events: number[]; isCut: boolean; work: number } {
  const events = numbers.slice(RESULT_HEAD + (numbers[TEXT_SIZE] ?? 0));
  return { events, isCut: numbers[IS_CUT] === 1, work: numbers[WORK] ?? 0 };
}

export function outcomeOf(numbers: number[], program: Program): Outcome {
  return { ...endingOf(numbers, program), ...(numbers[IS_DEEP] === 1 && { onLargeStack: true }) };
}

/** A crash's place is its line, or its site negated. */
function endingOf(numbers: number[], { sites, lines }: Program): Outcome {
  const [ending, value, place = 0, ms = 0] = numbers;
  const size = numbers[TEXT_SIZE] ?? 0;
  const text = numbers
    .slice(RESULT_HEAD, RESULT_HEAD + size)
    .map((it) => String.fromCharCode(it))
    .join('')
    .replaceAll(RENAMED, 'Solution');
  const line = (place < 0 ? sites[-place]?.line : place) ?? 0;
  switch (ending) {
    case WHOLE:
      if (!text) return { type: 'returned', value: value ?? 0, ms };
      // A list, which may have been cut short.
      return {
        type: 'returned',
        value: /^\[(-?\d+,?)*\]$/.test(text) ? JSON.parse(text) : text,
        text,
        ms,
      };
    case OTHER:
      if (value && Number.isFinite(Number(text)))
        return { type: 'returned', value: Number(text), ms };
      return { type: 'returned', value: text, text, ms };
    case THREW:
      return { type: 'threw', message: text, line: line > 0 && line <= lines ? line : undefined };
    case TIMED_OUT:
    case UNFINISHED:
      return { type: 'timed_out' };
    case NO_MEMORY:
      return { type: 'timed_out', outOfMemory: true };
    default:
      throw new SourceError(
        text.endsWith('unfit') ? { code: 'unfit' } : { code: 'cannot_start', detail: text },
      );
  }
}
