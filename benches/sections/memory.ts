// Wasm memory never shrinks, so its size after one call on a new instance is that call's peak.
import type { PuzzleName } from '../../www/index.ts';
import { loadProduct } from '../product.ts';
import { figure, printRow, printTable } from '../report.ts';
import { asNumbers, hasNumbers, workloads } from '../workloads.ts';

const SIDE = 1024;
const MIB = 2 ** 20;
const TWO_LAYERS: readonly PuzzleName[] = ['block', 'lever', 'raceway'];

export async function memory(puzzles: readonly PuzzleName[]): Promise<void> {
  printTable(
    `Wasm memory at ${SIDE}×${SIDE}, for the hungriest workload`,
    ...['Puzzle', 'Answer, MiB', 'Trace, MiB', 'Trace, bytes for each possible state'],
  );
  for (const puzzle of puzzles) {
    const peak = { answer: 0, trace: 0 };
    for (const workload of workloads(puzzle, SIDE)) {
      const [answering, tracing] = [await loadProduct(), await loadProduct()];
      // The last board has no solution, so its search is the longest.
      const board = (hasNumbers(puzzle) ? asNumbers(workload) : workload.boards).at(-1) ?? [];
      answering[`solve_${puzzle}`](board);
      tracing.trace(board, { puzzle });
      peak.answer = Math.max(peak.answer, answering.memory.buffer.byteLength);
      peak.trace = Math.max(peak.trace, tracing.memory.buffer.byteLength);
    }
    const states = SIDE ** 2 * (TWO_LAYERS.includes(puzzle) ? 2 : 1);
    printRow(
      puzzle,
      figure(peak.answer / MIB),
      figure(peak.trace / MIB),
      figure(peak.trace / states),
    );
  }
}
