// The element on its own, with the smallest wasm bundle, held to its size budget.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { fail } from '../run.ts';
import { bundle } from './bundle.ts';
import { config } from './config.ts';

export async function buildWidget(): Promise<void> {
  const shared = {
    entryPoints: ['www/element.ts'],
    conditions: ['widget'],
    // Shared files name exports that only the full bundle has, in code that the widget drops.
    logOverride: { 'import-is-undefined': 'silent' as const },
  };
  await bundle({ ...shared, outfile: 'dist/bfs-puzzle.js', format: 'iife' });
  await bundle({ ...shared, outfile: 'dist/element.js' });

  for (const [file, budget] of Object.entries(config.budgets)) {
    const size = gzipSync(readFileSync(file)).length / 1024;
    const report = `${file} is ${size.toFixed(1)} KiB gzipped; its budget is ${budget}.`;
    if (size > budget) fail(report);
    console.error(report);
  }
}
