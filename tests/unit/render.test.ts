import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { init, render_svg, trace } from '../../dist/index.js';

const SAMPLE = '...D..R/.D.G.../....D.D/D....D./..D....';
const command = (input, ...args) =>
  spawnSync('node', ['dist/cli.js', 'render', ...args], { input, encoding: 'utf8' });

/** What is written in the cells, which are 64 px. */
function cellLabels(svg) {
  const labels = svg.matchAll(/<text x="([\d.]+)" y="([\d.]+)"[^>]* transform[^>]*>(\d+)</g);
  return Object.fromEntries([...labels].map(([, x, y, text]) => [[y >> 6, x >> 6], Number(text)]));
}

beforeAll(init);

test('each step shows the distance of every state found by then', () => {
  const found = trace(SAMPLE);
  const states = Array.from({ length: found.length }, (_, i) => found.state(i)).slice(1);
  for (const step of [0, 1, 5, 12, 20]) {
    const wanted = states
      .filter(({ parent }) => parent < step)
      .map(({ cells, depth }) => [cells[0], depth]);
    expect(cellLabels(render_svg(SAMPLE, { step }))).toEqual(Object.fromEntries(wanted));
  }
});

test('it ends by default, and says the outcome in the chosen language and theme', () => {
  expect(render_svg(SAMPLE)).toBe(render_svg(SAMPLE, { step: 999 }));
  expect(render_svg(SAMPLE)).toMatch(/<title>.*7 moves.*<\/title>\n<rect [^>]*#fbfaf7/);
  expect(render_svg('R.G.', { lang: 'ko', theme: 'dark' })).toMatch(
    /도달할 수 없습니다 \(-1\).*\n<rect [^>]*#16181d/,
  );
});

test.each(['00', 'RG', 'RD/DG', Array(100).fill('0'.repeat(100)).join('/')])(
  'odd board %# animates with no broken number and no script',
  (board) => {
    for (const goal_test of ['dequeue', 'discovery']) {
      const svg = render_svg(board, { animate: true, goal_test });
      expect(svg).toMatch(/^<svg .*<\/svg>\n$/s);
      expect(svg).not.toMatch(/NaN|undefined|Infinity|<script/);
      expect(svg.length).toBeLessThan(1e6);
    }
  },
);

test.each([
  [{ step: -1 }, RangeError],
  [{ step: 1.5 }, RangeError],
  [{ step: null }, TypeError],
  [{ animate: 'yes' }, TypeError],
  [{ theme: '"><script>' }, RangeError],
  [{ lang: 'fr' }, RangeError],
])('the option %j is refused by name', (options, type) => {
  expect(() => render_svg(SAMPLE, options)).toThrow(type);
  expect(() => render_svg(SAMPLE, options)).toThrow(Object.keys(options)[0]);
});

test('the command gives the same SVG, on standard output or in a file', () => {
  expect(command(SAMPLE, '--step', '3', '--theme', 'dark').stdout).toBe(
    render_svg(SAMPLE, { step: 3, theme: 'dark' }),
  );
  const folder = mkdtempSync(join(tmpdir(), 'bfs-puzzle-'));
  expect(command(SAMPLE, '--animate', '-o', join(folder, 'a.svg')).stdout).toBe('');
  expect(readFileSync(join(folder, 'a.svg'), 'utf8')).toBe(render_svg(SAMPLE, { animate: true }));
  rmSync(folder, { recursive: true });
  expect([command(SAMPLE, '--step', 'x').status, command('R..').status]).toEqual([2, 2]);
});
