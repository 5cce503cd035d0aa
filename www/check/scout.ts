// More boards to try, from the slips that a search makes where its answer is still right.
import type { Case, PuzzleName } from '../generated/types.ts';
import { crowdedCases, recordingOf, scoutingCases } from './engine.ts';
import { type Observer, probesOf } from './observer.ts';

/** How many boards are recorded for each of the budget, and how many more after each with a slip. */
const SHARE_OF_BUDGET = 0.12;
const AFTER_SLIP = 60;
const MOST_TIMES_OVER = 5;

export async function* suspectedCases(
  observer: Observer,
  puzzle: PuzzleName,
  seed: number,
  budget: number,
): AsyncGenerator<Case> {
  const tapes = await observer.probes();
  if (tapes.length === 0) return;
  const probes = probesOf(tapes);
  const planned = Math.ceil(budget * SHARE_OF_BUDGET);
  let [doesRepeat, done, wanted] = [false, 0, planned];
  try {
    for (const next of scoutingCases(puzzle, seed)) {
      const tape = done++ < wanted && (await observer.glance(next));
      if (!tape) break;
      const [boards, repeats] = probes.leads(recordingOf(tape), BigInt(done));
      if (boards.length > 0) wanted = Math.min(wanted + AFTER_SLIP, planned * MOST_TIMES_OVER);
      doesRepeat ||= repeats;
      yield* boards;
    }
  } finally {
    probes.free();
  }
  if (doesRepeat) yield* crowdedCases(puzzle, seed);
}
