// The `bfs-puzzle/check` module. It touches no DOM and needs no `init()`.
import { assertOptions, assertWhole, oneOf } from '../api/checks.ts';
import {
  type Answers,
  type Arguments,
  DEFAULT_BUDGET,
  type Job,
  type Outcome,
  PUZZLE_NAMES,
  type PuzzleName,
} from '../generated/types.ts';
import {
  type Counterexample,
  DEFAULT_SEED,
  MAX_BUDGET,
  toCounterexample,
} from './counterexample.ts';
import { Check, loadChecker } from './engine.ts';
import { judgeShape } from './judge-shape.ts';
import { describeThrown } from './thrown.ts';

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
): Promise<Counterexample<JudgeBoards[P], Answers[P]> | null> {
  await loadChecker();
  oneOf('puzzle', puzzle ?? null, PUZZLE_NAMES);
  if (typeof run !== 'function') throw new TypeError('run must be a function');
  assertOptions(options);
  const { seed = DEFAULT_SEED, budget = DEFAULT_BUDGET } = options;
  assertWhole('seed', seed, 0, Number.MAX_SAFE_INTEGER);
  assertWhole('budget', budget, 1, MAX_BUDGET);

  // Only a number or a list of them goes to Rust. Of any other value it gets the index in this list.
  const others: unknown[] = [];
  const attempt = async (job: Job): Promise<Outcome> => {
    try {
      const value = await run(judgeShape(job) as JudgeBoards[P]);
      const isList = Array.isArray(value) && Array.from(value).every(Number.isFinite);
      const isPlain = typeof value === 'number' || isList;
      return { type: 'returned', value: isPlain ? value : `${others.push(value) - 1}` };
    } catch (thrown) {
      return { type: 'threw', message: describeThrown(thrown) };
    }
  };
  const check = new Check(puzzle, { mode: { type: 'function', seed, budget } });
  try {
    for (let request = check.next_request(); request; request = check.next_request()) {
      for (const [index, job] of request.jobs.entries()) check.tell(index, await attempt(job));
    }
    const { shown } = check.report();
    if (!shown) return null;
    const found = toCounterexample(shown) as Counterexample<JudgeBoards[P], Answers[P]>;
    return typeof found.actual === 'string'
      ? { ...found, actual: others[Number(found.actual)] }
      : found;
  } finally {
    check.free();
  }
}
