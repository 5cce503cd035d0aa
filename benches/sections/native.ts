// The crate against the `pathfinding` crate, both built natively.
import type { PuzzleName } from '../../www/index.ts';
import { median, race, ratio } from '../measure.ts';
import { asProgram, compileCrates } from '../native.ts';
import { printRanges, printTable } from '../report.ts';
import { byPuzzle, workloads } from '../workloads.ts';

/** The puzzles that baselines/crates.rs solves. */
const IN_CRATES: readonly PuzzleName[] = ['ricochet', 'block', 'maze', 'lever'];

export async function native(puzzles: readonly PuzzleName[]): Promise<void> {
  const program = compileCrates();
  printTable('The crate, natively', 'Boards', 'µs', '`pathfinding`');
  const all = puzzles.filter((it) => IN_CRATES.includes(it)).flatMap((it) => workloads(it, 100));
  await printRanges(all, byPuzzle, ['', '×'], (workload) => {
    const { ours, pathfinding } = race(workload.name, {
      ours: asProgram(workload, program, 'ours', workload.puzzle),
      pathfinding: asProgram(workload, program, 'pathfinding', workload.puzzle),
    });
    return [median(ours), ratio(pathfinding, ours)];
  });
}
