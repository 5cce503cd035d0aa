import { readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { sep } from 'node:path';
import { expect, test } from 'vitest';

const notices = readFileSync('dist/THIRD-PARTY.txt', 'utf8');
const [list = '', appendix = ''] = notices.split(/^Licence texts\n=+\n/m);
const texts = appendix.split(/^Text \d+\n-+\n/m).slice(1);

const entry = (name: string): string | undefined =>
  list.split('\n\n').find((block) => block.startsWith(`${name} `) && block.includes('Licence:'));

function textsOf(name: string): string {
  const numbers =
    entry(name)
      ?.match(/Texts: (.*)/)?.[1]
      ?.match(/\d+/g) ?? [];
  return numbers.map((number) => texts[Number(number) - 1]).join('\n');
}

test('the site has the same notices as the package', () => {
  expect(readFileSync('dist/site/THIRD-PARTY.txt', 'utf8')).toBe(notices);
});

test.each([
  ['lit-html', 'Google LLC'],
  ['@codemirror/view', 'Marijn Haverbeke'],
  ['@lezer/common', 'Marijn Haverbeke'],
  ['diff', 'Kevin Decker'],
  ['serve-static', 'Douglas Christopher Wilson'],
  ['web-tree-sitter', 'Max Brunsfeld'],
  ['tree-sitter-java', 'Ayman Nadeem'],
  ['tree-sitter-cpp', 'Max Brunsfeld'],
  ['@tree-sitter-grammars/tree-sitter-kotlin', 'Amaan Qureshi'],
  ['wasm-bindgen', 'Alex Crichton'],
  ['talc', 'Shaun Beautement'],
  ['encoding_rs', 'WHATWG'],
  ['Rust standard library', 'Apache License'],
  ['dlmalloc', 'Alex Crichton'],
  ['pyodide', 'Mozilla Public License Version 2.0'],
  ['CPython', 'PYTHON SOFTWARE FOUNDATION LICENSE VERSION 2'],
])('%s has a version and its own licence text', (name, words) => {
  expect(entry(name)).toMatch(/^.* \d+\.\d+\.\d+/);
  expect(textsOf(name)).toContain(words);
});

test.each([
  ['pyodide', 'MPL-2.0', 'pyodide/pyodide'],
  ['CPython', 'Python-2.0', 'python/cpython'],
  ['Emscripten', 'MIT OR NCSA', 'emscripten-core/emscripten'],
])('%s has its licence named, and its source', (name, licence, repository) => {
  expect(entry(name)).toMatch(/^.* \d+\.\d+\.\d+/);
  expect(entry(name)).toContain(`Licence: ${licence}\n`);
  expect(entry(name)).toContain(`Repository: https://github.com/${repository}\n`);
});

test('nothing is listed that only builds or tests the project, or is the project', () => {
  const npm = ['esbuild', 'typescript', 'vitest', 'terser', '@playwright/test', 'binaryen'];
  const crates = ['pathfinding', 'serde_json', 'serde_derive', 'syn', 'xtask'];
  expect([...npm, ...crates, 'bfs-puzzle', 'decode'].filter(entry)).toEqual([]);
});

test('no text is printed twice', () => {
  expect(new Set(texts.map((text) => text.trim())).size).toBe(texts.length);
});

test('no path of the builder and no registry is named', () => {
  for (const folder of [process.cwd(), homedir()]) expect(notices).not.toContain(folder + sep);
  expect(notices).not.toMatch(/node_modules|\.cargo|\.rustup|crates\.io|npmjs\.|registry[.+/]/);
});
