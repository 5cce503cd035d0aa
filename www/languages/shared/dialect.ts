import type { Node } from 'web-tree-sitter';
import type { Note } from '../../check/types.ts';
import type { Calling } from './calling.ts';
import type { Edits } from './edits.ts';
import type { Rewriter } from './instrument.ts';
import type { Grammar, Routine } from './syntax.ts';

/** A compiled language's `dialect.ts`: how a solution is read, and joined with our code. */
export interface Dialect {
  readonly grammar: Grammar;
  readonly Rewriter: new (root: Node, edits: Edits, watches: boolean) => Rewriter;
  /** Left out where the judge's version is not known. */
  readonly newer?: Newer;
  /** Throws a `SourceError` if the entry cannot be called. */
  join(solution: Solution): {
    notes: Note[];
    checksBounds?: boolean;
    /** Without `trip`, the program answers the command's requests. */
    program(trip?: TripData | CallsData): string;
  };
}

/** What a solution may use that the judge's version lacks. Only what its text proves is named. */
export interface Newer {
  readonly judge: string;
  find(node: Node, all: Node[]): { feature: string; since: string } | undefined;
}

export interface Solution {
  readonly root: Node;
  readonly entry: Routine;
  readonly calling: Calling;
  readonly edits: Edits;
  /** How many places report to the recorder, counting site 0, which means "no site". */
  readonly sites: number;
}

/** What a test program carries: see docs/checker-internals.md. */
export interface TripData {
  readonly tag: string;
  /** The tiles, and then the marks. */
  readonly letters: string;
  /** The packed boards, in lines. */
  readonly boards: string[];
  /** The other puzzles' samples: rows joined by `/`, and boards by a space. */
  readonly others: string;
  /** The boards whose work is printed. */
  readonly weighed: number[];
  readonly plan: Plan;
}

/** What a test program for a problem that we do not know carries. */
export interface CallsData {
  readonly tag: string;
  /** Each is its `RecordingLimits`, its time and its `tokensOf`, with spaces between. */
  readonly calls: string[];
}

/** Each becomes a constant of the program. */
export interface Plan {
  /** How many tiles there are, and how many cells a packed digit holds. */
  readonly KINDS: number;
  readonly PER_DIGIT: number;
  /** The boards to run. */
  readonly FROM: number;
  readonly TO: number;
  /** How many of the largest go ahead of the rest on a slow machine. */
  readonly LARGEST: number;
  /** How many boards are small. */
  readonly SMALL: number;
  /** The processor time for a small board, and for any other. */
  readonly SMALL_MS: number;
  readonly LARGE_MS: number;
  /** How many more characters it may print for a run in detail, or 0. */
  readonly CLOSE_UP: number;
}

/** In characters. */
const LONGEST_MESSAGE = 100;
const LONGEST_ANSWER = 2 ** 20;

/** The program's whole numbers, each as `NAME = 1`. */
export function constants(
  { sites, calling }: Solution,
  trip: TripData | CallsData | undefined,
): string[] {
  // A test program's output has no room for a long list, and has its checksum.
  const isLong = 'arity' in calling || (calling.returnsList && !trip);
  const MOST_TEXT = isLong ? LONGEST_ANSWER : LONGEST_MESSAGE;
  const plan = trip && 'plan' in trip ? trip.plan : {};
  return Object.entries({ SITES: sites, MOST_TEXT, ...plan }).map((it) => it.join(' = '));
}

/** The calls of a test program, as literals that none of the compilers finds too long. */
export function quotedCalls({ calls }: CallsData, joint: string): string {
  const quoted = (call: string): string => `"${call.match(/.{1,2000}/g)?.join(`"${joint}"`)}"`;
  return calls.map(quoted).join(',\n');
}

/** It shares the solution's first line, so that every line keeps its number. */
export const HEADING = '/* bfs-puzzle test program: run it, but do not submit it. */';
