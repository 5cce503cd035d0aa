// The tarball, installed outside the checkout by someone who has Node and no Rust.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { expect, test } from 'vitest';
import { serve } from '../../cli/server.ts';
import { ensureChromium } from '../../scripts/browser.ts';
import { outsideProject } from '../support/outside-project.ts';
import { WRONG } from '../support/suspect-solutions.ts';

const { folder, outside, run, tool, write } = outsideProject();

test('it brings no dependency, and no Pyodide', () => {
  expect(readdirSync(join(folder, 'node_modules')).filter((name) => name[0] !== '.')).toEqual([
    'bfs-puzzle',
  ]);
  expect(existsSync(join(folder, 'node_modules/bfs-puzzle/dist/site/pyodide'))).toBe(false);
});

test('it holds both scripts, on their own and in the site that authors upload', () => {
  for (const place of ['dist', 'dist/site']) {
    expect(readdirSync(join(folder, 'node_modules/bfs-puzzle', place))).toEqual(
      expect.arrayContaining(['bfs-figure.js', 'bfs-puzzle.js']),
    );
  }
});

test('it imports in Node', () => {
  write(
    'use.js',
    `import { init, solve_ricochet } from 'bfs-puzzle';
    import { find_counterexample } from 'bfs-puzzle/check';
    import 'bfs-puzzle/element';
    import 'bfs-puzzle/figure';
    await init();
    console.log(solve_ricochet(['R.', '.G']), (await find_counterexample('block', () => 0)).actual);`,
  );
  expect(run('node', 'use.js')).toBe('2 0\n');
});

test('its command solves, and replays a wrong solution up to its first wrong step', () => {
  write('board.txt', 'R./.G');
  expect(run('npx', 'bfs-puzzle', 'solve', 'board.txt')).toBe('2\n');
  write('wrong.js', WRONG['the swept corner is not checked'].source);
  const checked = spawnSync(
    'npx',
    ['bfs-puzzle', 'check', 'wrong.js', '--puzzle', 'block'],
    outside,
  );
  expect([checked.status, `${checked.stdout}`]).toEqual([
    1,
    expect.stringContaining('sweeps the wall'),
  ]);
});

test('it type-checks in a strict project, with no `any` to hide behind', () => {
  write(
    'use.ts',
    `import { BoardError, generate, parse_boards, render_svg, shortest_path, solve_block, trace } from 'bfs-puzzle';
    import { find_counterexample } from 'bfs-puzzle/check';
    import 'bfs-puzzle/element';
    const rows: string[] = generate({ puzzle: 'block', rows: 5, cols: 5 });
    export const numbers: number[] = [solve_block([[0, 0]]), solve_block([new Uint8Array(2)]), trace(rows).state(0).depth];
    export const texts: (string | undefined)[] = [render_svg(rows, { step: 'end', view: 'path', caption: 'Mine' }), parse_boards('')[0]?.notes[0]];
    export const codeOf = (error: unknown): string | false => error instanceof BoardError && error.code;
    export const found = find_counterexample('ricochet', (board) => board.length);
    export const answer: number | number[] | null = document.createElement('bfs-puzzle').answer;
    export const steps: number = document.createElement('bfs-figure').steps;
    // @ts-expect-error
    export const wrong: number | undefined = shortest_path(rows)?.moves[0];
    // @ts-expect-error
    render_svg(rows, { view: 'queue' });
    // @ts-expect-error
    trace(rows, { goal_test: 'never' });`,
  );
  for (const [module, resolution] of [
    ['nodenext', 'nodenext'],
    ['esnext', 'bundler'],
  ]) {
    const flags = ['--module', module, '--moduleResolution', resolution, '--target', 'es2022'];
    expect(tool('tsc', '--strict', '--noEmit', '--skipLibCheck', 'false', ...flags, 'use.ts')).toBe(
      '',
    );
  }
});

test('it bundles with Vite, and its command serves the page', async ({ onTestFinished }) => {
  write(
    'index.html',
    '<bfs-puzzle board="R./.G"></bfs-puzzle><script type="module" src="./app.js"></script>',
  );
  write(
    'app.js',
    `import { init, solve_block } from 'bfs-puzzle';
    import 'bfs-puzzle/element';
    init().then(() => (document.title = solve_block([[0, 0, 0, 0, 0]])));`,
  );
  tool('vite', 'build', '--logLevel', 'error');
  const { server, url } = await serve(join(folder, 'dist'), 0);
  const command = spawn('npx', ['bfs-puzzle', '--port', '0'], { ...outside, detached: true });
  const browser = await chromium.launch({ executablePath: ensureChromium() });
  onTestFinished(async () => {
    process.kill(-command.pid);
    await browser.close();
    server.close();
  });

  const page = await browser.newPage();
  const answerAt = async (address) => {
    await page.goto(address);
    await page.locator('canvas').first().waitFor();
    return page.locator('bfs-puzzle').evaluate(({ answer }) => answer);
  };
  expect(await answerAt(url)).toBe(2);
  await expect.poll(() => page.title()).toBe('3');
  const [printed] = await once(command.stdout, 'data');
  expect(await answerAt(/http\S+/.exec(`${printed}`)[0])).toBe(7);
});
