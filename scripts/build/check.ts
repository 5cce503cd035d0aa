// The counterexample finder's module, and what the command and the page run solutions with.
import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { pyodideFolder } from '../../cli/pyodide.ts';
import { PYODIDE_FILES } from '../../www/languages/python/pyodide-files.ts';
import { fail } from '../run.ts';
import { bundle, bundledFiles } from './bundle.ts';
import { languages } from './languages.ts';
import { CHECKER_PART } from './site.ts';

export async function buildChecker(): Promise<void> {
  await bundle({ entryPoints: ['www/check/index.ts'], outfile: 'dist/check.js', minify: false });
  await bundle({ entryPoints: ['#wasm-check'], outfile: `dist/site/parts/${CHECKER_PART}` });

  const harnesses = 'dist/harness';
  copyParser('tree-sitter', 'web-tree-sitter/web-tree-sitter.wasm');
  for (const { id, folder, grammar } of languages) {
    if (grammar) copyParser(id, grammar);
    if (existsSync(join(folder, 'harness'))) await buildHarness(join(folder, 'harness'), harnesses);
  }

  const replayFile = { outdir: harnesses, conditions: ['widget'] };
  await bundle({ ...replayFile, entryPoints: ['www/app/replay-file.ts'], format: 'iife' });
  await bundle({ ...replayFile, entryPoints: ['www/app/replay-file.css'], plugins: [] });

  await bundle({
    entryPoints: ['www/check/sandbox/worker.ts'],
    outfile: 'dist/site/check-worker.js',
  });
  const pyodide = pyodideFolder() ?? fail('The pyodide package is missing. Run "npm install".');
  for (const file of Object.keys(PYODIDE_FILES)) {
    cpSync(join(pyodide, file), join('dist/site/pyodide', file));
  }
}

function copyParser(name: string, file: string): void {
  cpSync(`node_modules/${file}`, `dist/site/parsers/${name}.wasm`);
  bundledFiles.add(`node_modules/${file}`);
}

/** TypeScript is bundled from `main.ts`, and every other file is copied. */
async function buildHarness(folder: string, outdir: string): Promise<void> {
  cpSync(folder, outdir, { recursive: true, filter: (path) => !/(\.ts|__pycache__)$/.test(path) });
  const main = join(folder, 'main.ts');
  if (existsSync(main))
    await bundle({ entryPoints: [main], outdir, platform: 'node', minify: false });
}
