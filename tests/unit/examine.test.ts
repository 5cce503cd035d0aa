// The solutions here report a time of their own, so the machine's speed plays no part.
import { beforeAll, expect, test } from 'vitest';
import { init, trace } from '../../dist/index.js';
import { summarize } from '../../www/check/describe.ts';
import { examine } from '../../www/check/examine.ts';
import { readBoardLine } from '../../www/check/judge-shape.ts';
import { Supervisor } from '../../www/check/supervisor.ts';
import { checkWords } from '../../www/i18n/check.ts';

const BUDGET = 50;
const LIMIT_MS = 10_000;

beforeAll(init);

/** Checks a right solution that takes `msFor(states)` on a board. */
function examineAtSpeed(msFor, timeLimitMs = LIMIT_MS, puzzle = 'block') {
  const solution = new Supervisor((receive) => {
    queueMicrotask(() => receive({ type: 'ready' }));
    return {
      send(board) {
        const { answer, length } = trace(readBoardLine(board), { puzzle });
        receive({ type: 'returned', value: answer, ms: msFor(length) });
      },
      kill() {},
    };
  });
  return examine(solution, { puzzle, budget: BUDGET, timeLimitMs, onProgress() {} });
}

const withList = (states) => states ** 2 / 2000;
const withSet = (states) => states / 2000;

test('boards on which a list of visited states would time out are left out', async () => {
  const report = await examineAtSpeed(withList);
  expect(report.failure).toBeUndefined();
  expect(report.leftOut).toBeGreaterThan(0);
  expect(report.agreed + report.leftOut).toBe(BUDGET);
  expect(report.slowest.ms).toBeLessThan(LIMIT_MS);
  expect(summarize(report, checkWords.en).notes.join()).toMatch(/Left out \d large board/);
});

test('a higher limit brings them back', async () => {
  const report = await examineAtSpeed(withList, 3_600_000);
  expect(report).toMatchObject({ agreed: BUDGET, leftOut: 0 });
  expect(report.slowest.ms).toBeGreaterThan(LIMIT_MS);
});

test('none is left out where the judge tests speed', async () => {
  expect(await examineAtSpeed(withList, LIMIT_MS, 'maze')).toMatchObject({ leftOut: 0 });
  expect((await examineAtSpeed(withList, LIMIT_MS, 'lever')).leftOut).toBeGreaterThan(0);
});

test('a quick solution gets every board', async () => {
  expect(await examineAtSpeed(withSet)).toMatchObject({ agreed: BUDGET, leftOut: 0 });
});
