// The line to change, and why, in JavaScript.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { checkCase } from '../support/case-files.ts';
import { CAUSES, expectCause, expectSlip, QUICK } from '../support/cause-tests.ts';
import { MAZES, SLIPS } from '../support/faulty-mazes.ts';
import { runCheck } from '../support/run-check.ts';
import { edit, MAZE_JS, RICOCHET_JS } from '../support/suspect-solutions.ts';

const { file, source } = MAZES.javascript;
const check = (text, ...args) => runCheck(file, text, 'maze', { args });

test.for(CAUSES.filter((it) => it.file.endsWith('.js')))('the cause in $file @slow', expectCause);

test.for(Object.keys(SLIPS))('%s is found @slow', (slip) => expectSlip('javascript', slip));

test('the terminal has the sentence, each line with its values, and the test filled in', async () => {
  const { stdout } = await check(SLIPS['a shared key'][2](MAZES.javascript));
  expect(stdout).toMatch(
    /Line 19 turned \(0, 2\) away, because line 18 gave it the key 2, which \(1, 0\) already had\./,
  );
  expect(stdout).toMatch(/ 18 \| const key = y \* n \+ x;\n +\| +y = 0, n = 2, x = 2, key = 2\n/);
  expect(stdout).toContain('seen.has(2) → true');
});

test('a wrong direction has the table first, and the entry that was in use', async () => {
  const { stdout } = await check(edit(source, '[0, 1, 0, -1]', '[0, 2, 0, -1]'), '--json');
  expect(JSON.parse(stdout).cause).toMatchObject({
    lines: [1, 16, expect.any(Number)],
    values: { d: '1', 'DR[d]': '2' },
  });
});

test.for([
  ['x += dc; }', "x += dc; if (board[y][x] === 'G') break; }", /board.* === 'G' → true/],
  ["!== 'D'", "=== '.'", /free\(\d, \d\) → false/],
])(
  'a slide that stops short is blamed on the test that stopped it: %#',
  async ([right, wrong, shown]) => {
    const { stdout } = await runCheck('solution.js', edit(RICOCHET_JS, right, wrong), 'ricochet');
    expect(stdout).toMatch(shown);
    expect(stdout).toContain(' 12 | ');
    expect(stdout).not.toContain(' 9 | ');
  },
);

test('of two faults, the second is found once the first is mended', async () => {
  const drifting = edit(source, 'count + 1', '++count');
  const both = edit(drifting, 'y * m + x', 'y + x');
  const names = [];
  for (const text of [both, drifting])
    names.push(JSON.parse((await check(text, '--json')).stdout).cause.name);
  expect(names).toEqual(['ambiguous_key', 'wrong_increment']);
});

test('a call that has returned is not blamed for what its caller does next', async () => {
  const board = 'OOOOO/OOOOO/OOOEO/OOLSO/OOOOO';
  const { json } = await checkCase('lever-counts-calls.js', { board });
  expect([json.divergence.line, json.cause.lines[0]]).toEqual([6, 6]);
});

test('one table that every entry hands on is not taken for copies @slow', async () => {
  const handedOn = `function solution(maps) {
    for (const queue = [[0, 0, 1, maps]]; queue.length; ) {
      const [r, c, count, table] = queue.shift();
      if (r === table.length - 1 && c === table[0].length - 1) return count;
      table[r][c] = 2;
      for (const [y, x] of [[r + 1, c], [r, c + 1], [r - 1, c], [r, c - 1]])
        if (y >= 0 && y < table.length && table[y][x] === 1) queue.push([y, x, count + 1, table]);
    }
    return -1;
  }`;
  const copied = edit(handedOn, '+ 1, table]', '+ 1, table.map((row) => [...row])]');
  const causeOf = async (text) => JSON.parse((await check(text, '--json', ...QUICK)).stdout).cause;
  expect(await causeOf(handedOn)).toMatchObject({ name: 'late_marking', lines: [5, 7] });
  expect(await causeOf(copied)).toMatchObject({ name: 'fresh_marks' });
});

const specimen = (path, ...edits) =>
  edit(readFileSync(`tests/solutions/${path}`, 'utf8'), ...edits);

test('a count is not traced to a state that ends in the same number', async () => {
  const slipped = specimen('block/object-backed-queue.js', 'time + 1]', 'time + 2]');
  expect((await runCheck(file, slipped, 'block')).stdout).toContain('Line 50 gave');
});

test('a mark that changes nothing is not called a mark @slow', async () => {
  const slipped = edit(MAZE_JS, 'seen[y][x] = true', 'seen[y][x] = false');
  expect((await check(slipped, ...QUICK)).stdout).toContain('writes false, which the table held');
});

test.for(['r - 1, c,', 'r + 1, c,', 'r, c: c - 1', 'r, c: c + 1'])(
  'a queue that puts %s first is caught @slow',
  async (move) => {
    const entry = `({ r${move.startsWith('r,') ? move.slice(1) : `: ${move}`}`;
    const slipped = specimen('lever/flag-dropped-on-leaving.js', `push${entry}`, `unshift${entry}`);
    expect((await runCheck(file, slipped, 'lever')).status).toBe(1);
  },
);

test('a right run has no cause', async () => {
  const options = { command: 'replay', board: '11/11', args: ['--json'] };
  expect(JSON.parse((await runCheck(file, source, 'maze', options)).stdout).cause).toBeNull();
});
