// The search that people watch, with its whole record, against textbook code that keeps none.
import { contenders } from '../contenders.ts';
import { race } from '../measure.ts';
import { printRow, printTable, speedup, timing } from '../report.ts';
import { PUZZLES, workloads } from '../workloads.ts';

export function trace(): void {
  printTable(
    '`trace` at 100×100, microseconds a board',
    'Boards',
    'Ours',
    'Textbook JS',
    'Against JS',
  );
  for (const workload of PUZZLES.flatMap((puzzle) => workloads(puzzle, 100))) {
    const title = `${workload.puzzle}, ${workload.name}`;
    const { traced, textbook } = contenders(workload);
    const times = race(title, { traced, textbook });
    printRow(
      title,
      timing(times.traced),
      timing(times.textbook),
      speedup(times.textbook, times.traced),
    );
  }
}
