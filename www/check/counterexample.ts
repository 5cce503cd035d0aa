// A failure as `find_counterexample` and `check --json` give it.
import type { Answer, Trial } from '../generated/types.ts';
import { judgeShape } from './judge-shape.ts';
import type { JudgeBoard } from './types.ts';

export const DEFAULT_SEED = 1;
export const MAX_BUDGET = 1_000_000_000;

export interface Counterexample<Board = JudgeBoard, Expected = number> {
  /** In the judge's shape. */
  board: Board;
  expected: Expected;
  /** What the solution returned, if it did. */
  actual?: unknown;
  /** What it threw, as text. */
  error?: string;
  /** The page or the command stopped it. */
  timed_out?: true;
}

export function toCounterexample(failure: Trial): Counterexample<JudgeBoard, Answer> {
  const { expected, outcome } = failure;
  const board = judgeShape(failure);
  switch (outcome.type) {
    case 'returned':
      return { board, expected, actual: outcome.value ?? null };
    case 'threw':
      return { board, expected, error: outcome.message };
    case 'timed_out':
      return { board, expected, timed_out: true };
  }
}
