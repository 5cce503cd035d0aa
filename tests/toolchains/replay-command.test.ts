import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { PYTHON_CASES } from '../support/replay-cases.ts';
import { replay, testReplays } from '../support/replay-tests.ts';
import { runCheck } from '../support/run-check.ts';
import { edit, RICOCHET_PY } from '../support/suspect-solutions.ts';

const check = (source, puzzle, ...args) => runCheck('solution.py', source, puzzle, { args });
const shared = (file) => readFileSync(`tests/cases/solutions/${file}`, 'utf8');

testReplays('.py', PYTHON_CASES);
for (const extension of ['.java', '.cpp', '.kt'])
  describe.concurrent(extension, () => testReplays(extension, []));

test.for([
  ['block-cell-marks.py', 'block', 'missed_move', []],
  ['ricochet-fixed-start.py', 'ricochet', 'wrong_start', []],
  ['ricochet-late-marking.py', 'ricochet', 'repeated_state', ['--time-limit', '2']],
])('%s is caught, with its cause', async ([file, puzzle, kind, args]) => {
  const { stdout } = await check(shared(file), puzzle, '--json', ...args);
  expect(JSON.parse(stdout).divergence.kind).toBe(kind);
});

test('deep recursion by level is read, and not accused', async () => {
  const source = shared('ricochet-right-deep-recursion.py');
  expect((await check(source, 'ricochet', '--budget', '100')).status).toBe(0);
  const { stdout } = await replay('solution.py', source, 'ricochet', 'R../.../..G', '--json');
  expect(JSON.parse(stdout).states.map(({ parent }) => parent)).toEqual([-1, 0, 0, 1]);
});

test('waiting on an empty Queue is named as that', async () => {
  const source = edit(
    RICOCHET_PY,
    'collections import deque',
    'queue import Queue',
    'deque([(*start, 0)])',
    'Queue(); queue.put((*start, 0))',
    'popleft',
    'get',
    'append',
    'put',
  );
  const { stdout } = await check(source, 'ricochet');
  expect(stdout).toContain('never stops when G cannot be reached');
});

test('the last of numbered attempts runs, through non-breaking spaces', async () => {
  const source = `def solution1(board):\n    return 0\n${edit(RICOCHET_PY, 'solution', 'solution2')}`;
  const { status, stderr } = await check(
    source.replaceAll('    ', '\u00a0'.repeat(4)),
    'ricochet',
    '--budget',
    '20',
  );
  expect(stderr).toMatch(/Non-breaking.*solution2, was run/s);
  expect(status).toBe(0);
});

test.runIf(process.platform === 'linux')('endless allocation is stopped', async () => {
  const source =
    'def solution(maps):\n    kept = []\n    while True:\n        kept.append([0] * 10**6)';
  expect(
    (await replay('solution.py', source, 'maze', '11', '--time-limit', '60')).stdout,
  ).toContain('Out of memory');
});
