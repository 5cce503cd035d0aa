// Whether any shape of board costs much more for each cell as it grows.
import type { PuzzleName } from '../../www/index.ts';
import { contenders } from '../contenders.ts';
import { race, ratio } from '../measure.ts';
import { printRanges, printTable } from '../report.ts';
import { byPuzzle, type Workload, workloads } from '../workloads.ts';

const [SMALL, LARGE] = [100, 1000];

export async function cliffs(puzzles: readonly PuzzleName[]): Promise<void> {
  printTable(
    `Time for each cell at ${LARGE} a side, over that at ${SMALL}`,
    'Boards',
    'Answer',
    'Trace',
  );
  const all = puzzles.flatMap((puzzle) => workloads(puzzle, SMALL));
  await printRanges(all, byPuzzle, ['×', '×'], (workload) => {
    const grown = workloads(workload.puzzle, LARGE).find(({ name }) => name === workload.name);
    const [small, large] = [contenders(workload), contenders(grown as Workload)];
    return (['ours', 'traced'] as const).map((work) => {
      // The two sets of boards have different answers.
      const timeOnly = () => ({ microsPerBoard: large[work]().microsPerBoard });
      const times = race(workload.name, { small: small[work], large: timeOnly });
      return ratio(times.large, times.small) / (LARGE / SMALL) ** 2;
    });
  });
}
