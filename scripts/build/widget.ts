// The two elements on their own, each with its smallest wasm bundle.

import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { minify } from 'terser';
import { fail } from '../run.ts';
import { bundle } from './bundle.ts';
import { ownProperties } from './own-properties.ts';

/**
 * esbuild writes a class that mentions itself as `A = class _A {…_A…}`, and `hugo --minify` mistakes
 * that inner name for another variable. The outer one does as well, outside static initialisers.
 */
function withoutInnerClassNames(code: string): string {
  const inner = new Set(Array.from(code.matchAll(/([\w$]+)=class (_\1)(?![\w$])/g), (it) => it[2]));
  return code.replace(/(class )?(?<![\w$])(_[\w$]+)/g, (whole, keyword, name) =>
    inner.has(name) ? (keyword ?? name.slice(1)) : whole,
  );
}

/** In the middle of the code, the packed wasm would keep gzip from matching what is on its two sides. */
function withModuleLast(code: string): string {
  const [packed = ''] = /"[\w+/=]{10000,}"/.exec(code) ?? [];
  return `(packedWasm=>{${code.replace(packed, 'packedWasm')}})(${packed});`;
}

async function buildScript(entry: string, condition: string, outfile: string): Promise<void> {
  await bundle({
    entryPoints: [entry],
    conditions: [condition],
    outfile,
    format: 'iife',
    minify: false,
    minifySyntax: true,
    minifyWhitespace: true,
  });
  const bundled = withoutInnerClassNames(readFileSync(outfile, 'utf8'));
  // ASCII only, so that the Korean survives a page that is not in UTF-8.
  const { code = '' } = await minify(bundled, {
    ecma: 2020,
    compress: { hoist_funs: true, passes: 2 },
    mangle: { properties: ownProperties(bundled, `build/${condition}/bindings_bg.wasm`) },
    format: { ascii_only: true },
  });
  // Inside a post, Jekyll and Hugo would take "{%" and "{{" for their own.
  if (code.includes('{%')) fail(`${outfile} holds "{%", which Jekyll cannot pass.`);
  writeFileSync(outfile, `${withModuleLast(code).replace(/\{(?=\{)/g, '{ ')}\n`);
}

/** lit-html's build for Node also runs in browsers, and lets a server-rendered app import this. */
async function buildModule(entry: string, condition: string, outfile: string): Promise<void> {
  const conditions = [condition, 'node'];
  await bundle({ entryPoints: [entry], outfile, platform: 'neutral', conditions });
}

export async function buildWidget(): Promise<void> {
  await buildScript('www/element.ts', 'widget', 'dist/bfs-puzzle.js');
  await buildScript('www/figure-element.ts', 'figure', 'dist/bfs-figure.js');
  for (const script of ['bfs-puzzle.js', 'bfs-figure.js'])
    copyFileSync(`dist/${script}`, `dist/site/${script}`);
  await buildModule('www/element.ts', 'widget', 'dist/element.js');
  await buildModule('www/figure-module.ts', 'figure', 'dist/figure.js');
}
