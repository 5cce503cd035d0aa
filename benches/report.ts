// Markdown, as docs/performance.md has it.
import type { Workload } from './workloads.ts';

export function printRow(...cells: string[]): void {
  console.log(`| ${cells.join(' | ')} |`);
}

/** Starts a table. Its rows follow as they are measured. */
export function printTable(title: string, ...columns: string[]): void {
  console.log(`\n### ${title}\n`);
  printRow(...columns);
  printRow(...columns.map((_, index) => (index === 0 ? '---' : '--:')));
}

export function figure(value: number, maximumSignificantDigits = 3): string {
  return value.toLocaleString('en', { maximumSignificantDigits });
}

/** From the least to the most, to the two digits that repeat between runs. NaN is "not measured". */
export function range(values: readonly number[], unit = ''): string {
  if (values.some(Number.isNaN)) return '';
  const ends = [Math.min(...values), Math.max(...values)].map((end) => figure(end, 2));
  return [...new Set(ends)].join('–') + unit;
}

/**
 * Measures every workload, and prints a row for each title with the range of each column. With
 * `--each`, every workload has a row of its own.
 */
export async function printRanges(
  workloads: readonly Workload[],
  titleOf: (workload: Workload) => string,
  units: readonly string[],
  measure: (workload: Workload) => number[] | Promise<number[]>,
): Promise<void> {
  const titled = process.argv.includes('--each')
    ? ({ puzzle, side, name }: Workload) => `${puzzle}, ${side} a side, ${name}`
    : titleOf;
  for (const title of new Set(workloads.map(titled))) {
    const rows: number[][] = [];
    for (const workload of workloads)
      if (titled(workload) === title) rows.push(await measure(workload));
    const column = (index: number) => rows.map((row) => row[index] as number);
    printRow(title, ...units.map((unit, index) => range(column(index), unit)));
  }
}
