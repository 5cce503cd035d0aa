// The command's built harnesses, for tests of what they report.
import { resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { lastingProcess } from '../../cli/check/launch.ts';
import { TempFolder } from '../../cli/check/temp-folder.ts';
import { Supervisor } from '../../www/check/supervisor.ts';
import { prepareJavaScript } from '../../www/languages/javascript/prepare.ts';
import { callingOf } from '../../www/languages/shared/calling.ts';
import { CORPUS } from './corpus.ts';

const NO_HURRY = 100_000;

export function harnessOf(language, source, puzzle = 'ricochet') {
  const folder = new TempFolder();
  onTestFinished(folder.close);
  const isPython = language === 'python';
  const file = folder.write(
    'code',
    isPython ? source : JSON.stringify(prepareJavaScript(source, callingOf(puzzle))),
  );
  const launch = isPython
    ? lastingProcess(
        folder,
        'python3',
        ['-B', resolve('dist/harness/main.py'), file, callingOf(puzzle).function],
        {
          env: { PYTHONHASHSEED: '0' },
        },
      )
    : lastingProcess(
        folder,
        process.execPath,
        [resolve('dist/harness/main.js'), file, resolve(file)],
        { boardsOn: 3 },
      );
  const supervisor = new Supervisor(Object.assign(launch, { records: true }));
  const jobOf = (rows) => ({
    rows,
    limitMs: NO_HURRY,
    argument: /\d/.test(rows[0]) ? 'integers' : 'strings',
  });
  return {
    supervisor,
    run: (rows = ['1']) => supervisor.run(jobOf(rows)),
    record: (rows = ['1'], settings = {}) =>
      supervisor.record(jobOf(rows), { cap: 0, detail: false, halts: false, ...settings }),
  };
}

export function openBoard(puzzle, side) {
  const [free, first, last] = {
    ricochet: ['.', 'R', 'G'],
    block: ['0', '0', '0'],
    maze: ['1', '1', '1'],
    lever: ['O', 'S', 'LE'],
  }[puzzle];
  const cells = first.padEnd(side * side - last.length, free) + last;
  return cells.match(new RegExp(`.{${side}}`, 'g'));
}

/** How many times the work grows on a board with four times the cells. */
export async function growthOf(language, source, puzzle) {
  const { record } = harnessOf(language, source);
  const small = await record(openBoard(puzzle, 15));
  const large = await record(openBoard(puzzle, 30));
  expect([small.outcome.type, large.outcome.type]).toEqual(['returned', 'returned']);
  return large.outcome.work / small.outcome.work;
}

export function testLinearWork(language) {
  test.for(CORPUS.filter((it) => it.language === language))(
    'the work of $puzzle/$file grows with the board @slow',
    async ({ source, puzzle }) => {
      expect(await growthOf(language, source, puzzle)).toBeLessThan(6);
    },
  );
}
