// A project outside the checkout, of someone who has Node and no Rust.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join, resolve } from 'node:path';
import { afterAll, beforeAll } from 'vitest';

/** Installs the tarball and `packages` before the suite's tests, and removes them afterwards. */
export function outsideProject(...packages: string[]) {
  const folder = mkdtempSync(join(tmpdir(), 'bfs-puzzle-package-'));
  const PATH = process.env.PATH.split(delimiter)
    .filter((place) => !existsSync(join(place, 'cargo')) && !place.includes('node_modules'))
    .join(delimiter);
  const outside = { cwd: folder, env: { ...process.env, PATH } };
  const run = (command, ...args) => execFileSync(command, args, { ...outside, encoding: 'utf8' });
  const tool = (name, ...args) => run(resolve('node_modules/.bin', name), ...args);
  const write = (name, text) => writeFileSync(join(folder, name), text);

  beforeAll(() => {
    // Packed from a copy of the built files, since packing here could rebuild them under other tests.
    const copy = mkdtempSync(join(folder, 'built-'));
    const files = ['dist', 'package.json', 'README.md', 'README.ko.md', 'LICENSE'];
    execFileSync('cp', ['-r', ...files, copy]);
    execFileSync('npm', ['pkg', 'delete', 'scripts'], { cwd: copy });
    const tarball = run('npm', 'pack', '--silent', copy).trim();
    rmSync(copy, { recursive: true });
    write('package.json', '{ "type": "module", "private": true }');
    run('npm', 'install', '--silent', '--no-audit', `./${tarball}`, ...packages);
  });
  afterAll(() => rmSync(folder, { recursive: true, force: true }));

  return { folder, outside, run, tool, write };
}
