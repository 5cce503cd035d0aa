// The shipped wasm against what a user could run instead.
import type { PuzzleName } from '../../www/index.ts';
import { contenders } from '../contenders.ts';
import { median, race, ratio } from '../measure.ts';
import { asProgram, compileTextbook } from '../native.ts';
import { printRanges, printTable } from '../report.ts';
import { byTerrain, smallWorkload, type Workload, workloads } from '../workloads.ts';

const SIDE = 100;

export async function answers(puzzles: readonly PuzzleName[]): Promise<void> {
  const program = compileTextbook(SIDE);
  if (!program) console.log('\nNo working C++ compiler (`c++`, or set CXX): its column is empty.');
  printTable(
    'The answer: `solve_*`',
    ...['Boards', 'µs', 'Floor, µs', 'Textbook JS', 'Expert JS', 'PathFinding.js', 'Textbook C++'],
  );
  const measure = (workload: Workload): number[] => {
    const { ours, floor, textbook, expert, library } = contenders(workload);
    const hasCpp = program && workload.puzzle === 'block' && workload.side === SIDE;
    const cpp = hasCpp ? asProgram(workload, program) : undefined;
    const times = race(workload.name, { ours, floor, textbook, expert, library, cpp });
    const baselines = [times.textbook, times.expert, times.library, times.cpp];
    return [
      median(times.ours),
      median(times.floor),
      ...baselines.map((it) => ratio(it, times.ours)),
    ];
  };
  const units = ['', '', '×', '×', '×', '×'];
  await printRanges(
    puzzles.flatMap((puzzle) => workloads(puzzle, SIDE)),
    byTerrain,
    units,
    measure,
  );
  await printRanges(
    puzzles.map(smallWorkload),
    ({ puzzle }) => `${puzzle}, the sample's size`,
    units,
    measure,
  );
}
