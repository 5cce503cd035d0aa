// Markdown, as docs/performance.md has it.
import type { Timing } from './measure.ts';

/** How many times faster than a baseline we must be, and would like to be. */
export type Target = readonly [required: number, aim: number];

export function printRow(...cells: string[]): void {
  console.log(`| ${cells.join(' | ')} |`);
}

/** Starts a table. Its rows follow as they are measured. */
export function printTable(title: string, ...columns: string[]): void {
  console.log(`\n### ${title}\n`);
  printRow(...columns);
  printRow(...columns.map((_, index) => (index === 0 ? '---' : '--:')));
}

export function figure(value: number): string {
  return value.toLocaleString('en', { maximumSignificantDigits: 3 });
}

export function timing({ median, spread }: Timing): string {
  return `${figure(median)} ±${Math.round(100 * spread)}%`;
}

/** A figure that may not pass its limit. */
export function limited(value: number, limit: number, unit = ''): string {
  return `${figure(value)}${unit}${value > limit ? ' **over**' : ''}`;
}

export function speedup(baseline: Timing, ours: Timing, target?: Target): string {
  const ratio = baseline.median / ours.median;
  const text = `${ratio.toFixed(1)}×`;
  if (!target) return text;
  const [required, aim] = target;
  if (ratio >= aim) return `${text} (aim ${aim})`;
  return ratio >= required
    ? `${text} (required ${required}, under aim ${aim})`
    : `${text} (**under required ${required}**)`;
}
