// How long the counterexample finder takes on each of the tests' solutions, and what it comes to.
import {
  BLOCK_JS,
  LEVER_JS,
  MAZE_JS,
  RICOCHET_JS,
  WRONG,
} from '../../tests/support/suspect-solutions.ts';
import { find_counterexample, type PuzzleName } from '../../www/check/index.ts';
import { figure, printRow, printTable } from '../report.ts';

const SEEDS = 10;

const SOLUTIONS = {
  ...WRONG,
  'right ricochet': { puzzle: 'ricochet', source: RICOCHET_JS },
  'right block': { puzzle: 'block', source: BLOCK_JS },
  'right maze': { puzzle: 'maze', source: MAZE_JS },
  'right lever': { puzzle: 'lever', source: LEVER_JS },
};

export async function finder(): Promise<void> {
  printTable('The finder, milliseconds of CPU', 'Solution', 'Median', 'Worst', 'Longer side');
  for (const [name, { puzzle, source }] of Object.entries(SOLUTIONS)) {
    const [times, sides]: [number[], number[]] = [[], []];
    for (let seed = 1; seed <= SEEDS; seed++) {
      const run = new Function(`${source}; return solution`)();
      const before = process.cpuUsage();
      const found = await find_counterexample(puzzle as PuzzleName, run, { seed });
      const { user, system } = process.cpuUsage(before);
      times.push((user + system) / 1000);
      if (found) sides.push(Math.max(found.board.length, found.board[0]?.length ?? 0));
    }
    times.sort((a, b) => a - b);
    const size = sides.length > 0 ? `${Math.min(...sides)} to ${Math.max(...sides)}` : '';
    const missed = sides.length < SEEDS ? ` nothing found for ${SEEDS - sides.length} seeds` : '';
    printRow(
      name,
      figure(times[SEEDS / 2] as number),
      figure(times.at(-1) as number),
      size + missed,
    );
  }
}
