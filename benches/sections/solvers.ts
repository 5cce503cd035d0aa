// The shipped wasm against the textbook solutions.
import type { PuzzleName } from '../../www/index.ts';
import { contenders } from '../contenders.ts';
import { race } from '../measure.ts';
import { asProgram, compileTextbook } from '../native.ts';
import { figure, printRow, printTable, speedup, type Target, timing } from '../report.ts';
import { label, smallWorkloads, type Workload, workloads } from '../workloads.ts';

const SIDES = [100, 1000];
const COLUMNS = ['Boards', 'Floor', 'Ours', 'Textbook JS', 'Against JS'];

function targetOverJs({ puzzle, side, isMaze }: Workload): Target {
  if (side < 100) return [1, 3];
  if (puzzle === 'ricochet') return [8, 20];
  if (puzzle === 'maze') return [6, 15];
  if (puzzle === 'lever') return [8, 25];
  return isMaze ? [5, 15] : [15, 30];
}

function targetOverCpp({ side, isMaze }: Workload): Target | undefined {
  if (isMaze) return [1, 2];
  return side === 100 ? [4, 8] : undefined;
}

function allWorkloads(puzzle: PuzzleName): Workload[] {
  return [...smallWorkloads(puzzle), ...SIDES.flatMap((side) => workloads(puzzle, side))];
}

function compare(workload: Workload, program?: string): void {
  const { ours, textbook, floor } = contenders(workload);
  const cpp = program ? asProgram(workload, program) : undefined;
  const times = race(label(workload), { ours, textbook, floor, cpp });
  printRow(
    label(workload),
    figure(times.floor.median),
    timing(times.ours),
    timing(times.textbook),
    speedup(times.textbook, times.ours, targetOverJs(workload)),
    ...(cpp ? [timing(times.cpp), speedup(times.cpp, times.ours, targetOverCpp(workload))] : []),
  );
}

export function againstJs(puzzle: PuzzleName): void {
  printTable(`\`solve_${puzzle}\`, microseconds a board`, ...COLUMNS);
  for (const workload of allWorkloads(puzzle)) compare(workload);
}

export function block(): void {
  const all = allWorkloads('block');
  const sides = [...new Set(all.map(({ side }) => side))];
  const programs = new Map(sides.map((side) => [side, compileTextbook(side)]));
  const hasCpp = [...programs.values()].every(Boolean);
  if (!hasCpp)
    console.log('\nNo working C++ compiler (`c++`, or set CXX): the C++ columns are left out.');
  printTable(
    '`solve_block`, microseconds a board',
    ...COLUMNS,
    ...(hasCpp ? ['Textbook C++', 'Against C++'] : []),
  );
  for (const workload of all) compare(workload, hasCpp ? programs.get(workload.side) : undefined);
}
