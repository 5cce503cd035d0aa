// The two elements on their own, each with its smallest wasm bundle, held to their size budgets.

import { readFileSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { minify } from 'terser';
import { fail } from '../run.ts';
import { bundle } from './bundle.ts';
import { config } from './config.ts';

async function buildScript(entry: string, condition: string, outfile: string): Promise<void> {
  await bundle({ entryPoints: [entry], conditions: [condition], outfile, format: 'iife' });
  // ASCII only, so that the Korean survives a page that is not in UTF-8.
  const smaller = await minify(readFileSync(outfile, 'utf8'), {
    ecma: 2020,
    compress: { passes: 3, unsafe_arrows: true, unsafe_methods: true },
    format: { ascii_only: true },
  });
  const [code, packed] = [smaller.code as string, /"[\w+/=]{10000,}"/];
  if (code.includes('{%')) fail(`${outfile} holds "{%", which Jekyll cannot pass.`);
  const plain = code
    .replace(packed, '$packed')
    // The indentation of templates.
    .replace(/\\n +/g, ' ')
    // Inside a post, Jekyll and Hugo would take this for their own.
    .replace(/\{(?=\{)/g, '{ ');
  // Gzip packs the module and the code better apart than with one in the middle of the other.
  writeFileSync(outfile, `($packed=>{${plain}})(${packed.exec(code)?.[0]});\n`);
}

export async function buildWidget(): Promise<void> {
  await buildScript('www/element.ts', 'widget', 'dist/bfs-puzzle.js');
  await buildScript('www/figure-element.ts', 'figure', 'dist/bfs-figure.js');
  // lit-html's build for Node also runs in browsers, and lets a server-rendered app import this.
  await bundle({
    entryPoints: ['www/element.ts'],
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
