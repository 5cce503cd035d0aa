// The `bfs-puzzle/check` module. It touches no DOM and needs no `init()`.
import { assertOptions, assertWhole, oneOf } from '../api/checks.ts';
import { type Arguments, type Case, PUZZLE_NAMES, type PuzzleName } from '../generated/types.ts';
import { cases, defaultBudget, loadFinder } from './engine.ts';
import {
  type Counterexample,
  DEFAULT_SEED,
  MAX_BUDGET,
  passes,
  simplerFailures,
  toCounterexample,
} from './finder.ts';
import { describeThrown } from './harness/thrown.ts';
import { judgeShape } from './judge-shape.ts';
import type { Failure, Outcome } from './types.ts';

export type { Counterexample, PuzzleName };

/** The judge's shape of each puzzle's board. */
export type JudgeBoards = {
  [P in PuzzleName]: Arguments[P] extends 'integers' ? number[][] : string[];
};

export interface FindOptions {
  /** The same seed and budget give the same boards. Default 1. */
  seed?: number | undefined;
  /** The most boards to try, not counting those tried while shrinking. Default 1,000. */
  budget?: number | undefined;
}

/**
 * Looks for a board on which `run` throws or does not return the right answer, and shrinks it.
 * `null` means that every board tried agreed, which is not a proof.
 *
 * `run` gets a new copy of each board. It is not interrupted, and its state is not reset.
 */
export async function find_counterexample<P extends PuzzleName>(
  puzzle: P,
  run: (board: JudgeBoards[P]) => unknown,
  options: FindOptions = {},
): Promise<Counterexample<JudgeBoards[P]> | null> {
  await loadFinder();
  oneOf('puzzle', puzzle ?? null, PUZZLE_NAMES);
  if (typeof run !== 'function') throw new TypeError('run must be a function');
  assertOptions(options);
  const { seed = DEFAULT_SEED, budget = defaultBudget() } = options;
  assertWhole('seed', seed, 0, Number.MAX_SAFE_INTEGER);
  assertWhole('budget', budget, 1, MAX_BUDGET);

  const attempt = async (tried: Case): Promise<Outcome> => {
    try {
      return { type: 'returned', value: await run(judgeShape(tried) as JudgeBoards[P]) };
    } catch (thrown) {
      return { type: 'threw', message: describeThrown(thrown) };
    }
  };
  for (const next of cases(puzzle, seed, budget)) {
    const outcome = await attempt(next);
    if (passes(next, outcome)) continue;
    let failure: Failure = { ...next, outcome };
    for await (const simpler of simplerFailures(failure, seed, attempt)) failure = simpler;
    return toCounterexample(failure) as Counterexample<JudgeBoards[P]>;
  }
  return null;
}
