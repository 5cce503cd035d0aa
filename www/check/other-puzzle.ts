// Whether a solution that fails at once was written for another puzzle.
import { type Case, PUZZLE_NAMES, type PuzzleName } from '../generated/types.ts';
import { probeCases } from './engine.ts';
import { passes } from './finder.ts';
import { SourceError, type Supervisor } from './supervisor.ts';

const LIMIT_MS = 1000;

/** The puzzle whose samples and tricky boards it gets right, if there is one. */
export async function puzzleSolvedBy(
  solution: Supervisor,
  failed: Case,
): Promise<PuzzleName | undefined> {
  for (const puzzle of PUZZLE_NAMES.filter((it) => it !== failed.setup.puzzle)) {
    const probes = probeCases(puzzle);
    const canTake = !solution.launch.isTyped || probes[0]?.argument === failed.argument;
    if (canTake && (await passesAll(solution, probes))) return puzzle;
  }
  return undefined;
}

async function passesAll(solution: Supervisor, probes: Case[]): Promise<boolean> {
  try {
    for (const probe of probes)
      if (!passes(probe, await solution.run(probe, LIMIT_MS))) return false;
    return true;
  } catch (error) {
    if (error instanceof SourceError) return false;
    throw error;
  }
}
