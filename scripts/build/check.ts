// The counterexample finder's module, and what the command and the page run solutions with.
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { pyodideFolder } from '../../cli/pyodide.ts';
import { PYODIDE_FILES } from '../../www/check/sandbox/pyodide-files.ts';
import { fail } from '../run.ts';
import { bundle } from './bundle.ts';

const PARSERS = {
  'tree-sitter': 'web-tree-sitter/web-tree-sitter',
  java: 'tree-sitter-java/tree-sitter-java',
  cpp: 'tree-sitter-cpp/tree-sitter-cpp',
  kotlin: '@tree-sitter-grammars/tree-sitter-kotlin/tree-sitter-kotlin',
};

export async function buildChecker(): Promise<void> {
  await bundle({ entryPoints: ['www/check/index.ts'], outfile: 'dist/check.js', minify: false });

  const harnesses = 'dist/harness';
  cpSync('cli/check/harness/main.py', join(harnesses, 'main.py'));
  for (const file of ['python_harness.py', 'python_recorder.py', 'python_rewriter.py']) {
    cpSync(join('www/check/harness', file), join(harnesses, file));
  }
  await bundle({
    entryPoints: ['cli/check/harness/main.ts'],
    outfile: join(harnesses, 'main.js'),
    platform: 'node',
    minify: false,
  });

  const replayFile = { outdir: harnesses, conditions: ['widget'] };
  await bundle({ ...replayFile, entryPoints: ['www/app/replay-file.ts'], format: 'iife' });
  await bundle({ ...replayFile, entryPoints: ['www/app/replay-file.css'], plugins: [] });

  await bundle({
    entryPoints: ['www/check/sandbox/worker.ts'],
    outfile: 'dist/site/check-worker.js',
  });
  for (const [name, file] of Object.entries(PARSERS)) {
    cpSync(`node_modules/${file}.wasm`, `dist/site/parsers/${name}.wasm`);
  }
  const pyodide = pyodideFolder() ?? fail('The pyodide package is missing. Run "npm install".');
  for (const file of Object.keys(PYODIDE_FILES)) {
    cpSync(join(pyodide, file), join('dist/site/pyodide', file));
  }
}
