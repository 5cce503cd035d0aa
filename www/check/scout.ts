// More boards to try, from the slips that a search makes where its answer is still right.
import type { Case, PuzzleName } from '../generated/types.ts';
import { cases, crowdedCases, recordingOf } from './engine.ts';
import { type Observer, probesOf } from './observer.ts';

/** Boards that are large enough for routes to cross, and small enough to record many. */
const SIDES = { least: 6, most: 12 };
/** How many are drawn for each board of the budget. About a third have such sides. */
const SHARE_OF_BUDGET = 0.5;
const MOST_DRAWN = 5000;

export async function* suspectedCases(
  observer: Observer,
  puzzle: PuzzleName,
  seed: number,
  budget: number,
): AsyncGenerator<Case> {
  const tapes = await observer.probes();
  if (tapes.length === 0) return;
  const probes = probesOf(tapes);
  let [doesRepeat, round] = [false, 0n];
  try {
    for (const next of cases(
      puzzle,
      seed,
      Math.min(MOST_DRAWN, Math.ceil(budget * SHARE_OF_BUDGET)),
    )) {
      const side = Math.max(next.setup.rows, next.setup.cols);
      const tape = side >= SIDES.least && side <= SIDES.most && (await observer.glance(next));
      if (!tape) continue;
      const [boards, repeats] = probes.leads(recordingOf(tape), round++);
      doesRepeat ||= repeats;
      yield* boards;
    }
  } finally {
    probes.free();
  }
  if (doesRepeat) yield* crowdedCases(puzzle, seed);
}
