// The crate against the `pathfinding` crate, both built natively.
import { race } from '../measure.ts';
import { asProgram, compileCrates } from '../native.ts';
import { printRow, printTable, speedup, timing } from '../report.ts';
import { label, PUZZLES, workloads } from '../workloads.ts';

export function native(): void {
  const program = compileCrates();
  printTable(
    'The crate natively, microseconds a board',
    'Boards',
    'Ours',
    '`pathfinding`',
    'Against it',
  );
  for (const workload of PUZZLES.flatMap((puzzle) => workloads(puzzle, 100))) {
    const title = `${workload.puzzle} ${label(workload)}`;
    const { ours, pathfinding } = race(title, {
      ours: asProgram(workload, program, 'ours', workload.puzzle),
      pathfinding: asProgram(workload, program, 'pathfinding', workload.puzzle),
    });
    printRow(title, timing(ours), timing(pathfinding), speedup(pathfinding, ours, [5, 20]));
  }
}
