// Whether any shape of board costs much more for each cell as it grows.
import { contenders } from '../contenders.ts';
import { race } from '../measure.ts';
import { figure, limited, printRow, printTable } from '../report.ts';
import { PUZZLES, type Workload, workloads } from '../workloads.ts';

const MAX_GROWTH = 3;

function nanosPerCell(workload: Workload): Record<'ours' | 'traced', number> {
  const { ours, traced } = contenders(workload);
  const times = race(workload.name, { ours, traced });
  const scale = 1000 / workload.side ** 2;
  return { ours: times.ours.median * scale, traced: times.traced.median * scale };
}

export function cliffs(): void {
  printTable(
    `Nanoseconds a cell, which may grow ${MAX_GROWTH}× from 100×100 to 1000×1000`,
    'Boards',
    ...['Answer', 'Trace'].flatMap((work) => [`${work}, 100`, `${work}, 1000`, 'Growth']),
  );
  for (const puzzle of PUZZLES) {
    for (const [index, workload] of workloads(puzzle, 100).entries()) {
      const small = nanosPerCell(workload);
      const large = nanosPerCell(workloads(puzzle, 1000)[index] as Workload);
      const cells = (['ours', 'traced'] as const).flatMap((work) => [
        figure(small[work]),
        figure(large[work]),
        limited(large[work] / small[work], MAX_GROWTH, '×'),
      ]);
      printRow(`${puzzle}, ${workload.name}`, ...cells);
    }
  }
}
