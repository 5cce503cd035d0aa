// Finding a failing board and shrinking it, however the solution is run.

import type { Case } from '../generated/types.ts';
import { Shrinker } from './engine.ts';
import { judgeShape } from './judge-shape.ts';
import type { Failure, JudgeBoard, Outcome } from './types.ts';

export const DEFAULT_SEED = 1;
export const MAX_BUDGET = 1_000_000_000;

export interface Counterexample<Board = JudgeBoard> {
  /** In the judge's shape. */
  board: Board;
  expected: number;
  /** What the solution returned, if it did. */
  actual?: unknown;
  /** What it threw, as text. */
  error?: string;
  /** The page or the command stopped it. */
  timed_out?: true;
}

export function passes({ expected }: Case, outcome: Outcome): boolean {
  return outcome.type === 'returned' && outcome.value === expected;
}

/**
 * Yields ever simpler failures, until nothing more can be removed from the last or `attempt`
 * gives no outcome. A wrong answer or a crash is never traded for a time-out, which says less.
 */
export async function* simplerFailures(
  failure: Failure,
  seed: number,
  attempt: (candidate: Case) => Promise<Outcome | undefined>,
): AsyncGenerator<Failure> {
  const shrinker = new Shrinker(failure.setup, BigInt(seed));
  let acceptsTimeOut = failure.outcome.type === 'timed_out';
  try {
    for (let next = shrinker.next_case(); next; next = shrinker.next_case()) {
      const outcome = await attempt(next);
      if (!outcome) return;
      if (passes(next, outcome) || (outcome.type === 'timed_out' && !acceptsTimeOut)) continue;
      acceptsTimeOut = outcome.type === 'timed_out';
      shrinker.accept();
      yield { ...next, outcome };
    }
  } finally {
    shrinker.free();
  }
}

export function toCounterexample(failure: Failure): Counterexample {
  const { expected, outcome } = failure;
  const board = judgeShape(failure);
  switch (outcome.type) {
    case 'returned':
      return { board, expected, actual: outcome.value };
    case 'threw':
      return { board, expected, error: outcome.message };
    case 'timed_out':
      return { board, expected, timed_out: true };
  }
}
