import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { fail } from '../run.ts';
import { config } from './config.ts';

export function checkBudgets(): void {
  for (const [file, budget] of Object.entries(config.budgets)) {
    const size = gzipSync(readFileSync(file)).length / 1024;
    const report = `${file} is ${size.toFixed(2)} KiB gzipped; its budget is ${budget}.`;
    if (size > budget) fail(report);
    console.error(report);
  }
}
