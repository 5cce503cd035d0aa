// The constants of each language's `runtime/trip`, and of the code that reads its output.
import { MOST_NUMBERS } from '../../check/events.ts';
import type { Answer } from '../../generated/types.ts';

/** Milliseconds since the program began. */
const SCHEDULE = {
  LARGEST_FIRST_MS: 2800,
  LAST_BOARD_STARTS_MS: 5500,
  LAST_OTHER_STARTS_MS: 6500,
  SEARCH_ENDS_MS: 7000,
  LAST_RECORDING_STARTS_MS: 7400,
  ALL_ENDS_MS: 7700,
};

/** The processor time for another puzzle's sample and for a recording, and its most events. */
const RUNS = { OTHER_MS: 300, RECORDING_MS: 500, DETAILED_EVENTS: 30000, PLAIN_EVENTS: 4000 };

/** How long the output may grow, in characters, with each kind of recording. */
const ROOM = {
  HALTED_ROOM: 500,
  DETAILED_ROOM: 600,
  PLAIN_ROOM: 760,
  /** A probe may fill the output to this plus half of its length so far, up to `PROBE_ROOM`. */
  PROBE_BASE: 470,
  PROBE_ROOM: 860,
  /** The length at which those two limits meet. */
  PROBE_FULL: 780,
  LAST_PROBE_STARTS: 820,
  ALL_ROOM: 900,
  /** For a problem that we do not know. */
  CALLS_ROOM: 20000,
};

/** Places in a run's result and in an event, and how many numbers the head of each has. */
export const RESULT = {
  ENDING: 0,
  VALUE: 1,
  IS_CUT: 4,
  WORK: 5,
  IS_DEEP: 6,
  TEXT_SIZE: 7,
  RESULT_HEAD: 8,
};
export const EVENT = {
  KIND: 0,
  SITE: 1,
  CALLER: 2,
  OUTER_CALLER: 3,
  KEY: 4,
  COUNT: 5,
  EVENT_HEAD: 6,
};

/** The coder keeps separate counts for each kind of number, and has room for `CONTEXTS` kinds. */
export const CONTEXT = {
  AS_PLAIN: 1,
  AS_TEXT: 2,
  AS_SITE: 3,
  AS_FIRST_FIELD: 4,
  AS_KEY: 5,
  AS_FIELD: 6,
  AS_IS_MATCHED: 7,
  AS_MATCH: 8,
  AS_CHANGE: 9,
  CONTEXTS: 16,
  SIGNS: 3,
};

export const CODER = {
  /** The size of the hash table of counts, and the factors of its hash. */
  NODES: 65521,
  CONTEXT_HASH: 7919,
  NODE_HASH: 251,
  BIT_HASH: 17,
  /** The chance of a 0 is estimated from the counts times `WEIGHT`, each plus `PRIOR`. */
  WEIGHT: 5,
  PRIOR: 2,
  BOTH_PRIORS: 4,
  /** The coder's range is five digits of base 64. The top one is written once it is settled. */
  RANGE_BITS: 30,
  DIGIT_BITS: 6,
  DIGIT_MASK: 63,
  TOP_SHIFT: 24,
  BELOW_TOP: 0xffffff,
};

const SUM_BASE = 131;
const SUM_MODULUS = 1_000_003;

const NUMBERS: Record<string, number> = {
  ...SCHEDULE,
  ...RUNS,
  ...ROOM,
  ...RESULT,
  ...EVENT,
  ...CONTEXT,
  ...CODER,
  MOST_NUMBERS,
  EVENT_SIZE: EVENT.EVENT_HEAD + MOST_NUMBERS,
  /** The bit of a packed digit which says that more follow. */
  MORE: 32,
  SUM_BASE,
  SUM_MODULUS,
};

/** The checksum of a program's output, and of a list that a solution returns. */
export function sumOf(text: string): number {
  return [...text].reduce((sum, it) => (sum * SUM_BASE + it.charCodeAt(0)) % SUM_MODULUS, 0);
}

/** An answer as a recorder reports it. A list is its checksum, above any number that is an answer. */
export function answerCode(answer: Answer): number {
  return typeof answer === 'number' ? answer : SUM_MODULUS + sumOf(JSON.stringify(answer));
}

/**
 * Writes the numbers over their names, since declarations would take room from the boards.
 * The file's first line, which points here, is dropped too.
 */
export function withNumbers(trip: string): string {
  return trip.replace(/.*\r?\n/, '').replace(/\b[A-Z_]+\b/g, (name) => `${NUMBERS[name] ?? name}`);
}
