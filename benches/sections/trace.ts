// The search that people watch, with its whole record, against textbook code that keeps none.
import type { PuzzleName } from '../../www/index.ts';
import { contenders } from '../contenders.ts';
import { median, race, ratio } from '../measure.ts';
import { printRanges, printTable } from '../report.ts';
import { byTerrain, workloads } from '../workloads.ts';

export async function trace(puzzles: readonly PuzzleName[]): Promise<void> {
  printTable('The whole search: `trace`', 'Boards', 'µs', 'Textbook JS');
  const all = puzzles.flatMap((puzzle) => workloads(puzzle, 100));
  await printRanges(all, byTerrain, ['', '×'], (workload) => {
    const { traced, textbook } = contenders(workload);
    const times = race(workload.name, { traced, textbook });
    return [median(times.traced), ratio(times.textbook, times.traced)];
  });
}
