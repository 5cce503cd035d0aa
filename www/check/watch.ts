// A solution's run on one board of the user's choice.
import type { Case, Roles } from '../generated/types.ts';
import { Observer, type Watched } from './observer.ts';
import type { Supervisor } from './supervisor.ts';

/** A board of numbers has no way to say that its start or its goal has been moved. */
export function canBePassed({ argument, rows }: Case): boolean {
  return argument === 'strings' || rows.every((row) => /^\d+$/.test(row));
}

export async function watchOn(
  solution: Supervisor,
  tried: Case,
  limitMs: number,
  roles?: Roles,
): Promise<Watched> {
  try {
    const outcome = await solution.run(tried, limitMs);
    return await new Observer(solution, tried.setup.puzzle, roles).watch(tried, outcome);
  } finally {
    solution.stop();
  }
}
