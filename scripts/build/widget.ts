// The element on its own, with the smallest wasm bundle, held to its size budget.

import { readFileSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { minify } from 'terser';
import { fail } from '../run.ts';
import { bundle } from './bundle.ts';
import { config } from './config.ts';

const SCRIPT = 'dist/bfs-puzzle.js';

export async function buildWidget(): Promise<void> {
  const shared = { entryPoints: ['www/element.ts'], conditions: ['widget'] };
  await bundle({ ...shared, outfile: SCRIPT, format: 'iife' });
  // ASCII only, so that the Korean survives a page that is not in UTF-8.
  const smaller = await minify(readFileSync(SCRIPT, 'utf8'), {
    ecma: 2020,
    compress: { passes: 2 },
    format: { ascii_only: true },
  });
  writeFileSync(SCRIPT, smaller.code as string);
  // lit-html's build for Node also runs in browsers, and lets a server-rendered app import this.
  await bundle({
    ...shared,
    outfile: 'dist/element.js',
    platform: 'neutral',
    conditions: ['widget', 'node'],
  });

  for (const [file, budget] of Object.entries(config.budgets)) {
    const size = gzipSync(readFileSync(file)).length / 1024;
    const report = `${file} is ${size.toFixed(1)} KiB gzipped; its budget is ${budget}.`;
    if (size > budget) fail(report);
    console.error(report);
  }
}
