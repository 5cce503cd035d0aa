// The line to change, and why, in the languages that need a toolchain.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { firstProgram } from '../../www/check/trip/trip.ts';
import { checkCase } from '../support/case-files.ts';
import { CAUSES, expectCause, expectSlip, QUICK } from '../support/cause-tests.ts';
import { MAZES, SLIPS } from '../support/faulty-mazes.ts';
import { guideRun, guideSource } from '../support/guide-runs.ts';
import { runAtJudge } from '../support/judge.ts';
import { runCheck } from '../support/run-check.ts';
import { tripOf } from '../support/trips.ts';

test.concurrent.for(CAUSES.filter((it) => !it.file.endsWith('.js')))(
  'the cause in $file',
  expectCause,
);

describe.concurrent.for(['java', 'cpp', 'kotlin'])('%s', (language) => {
  test.for(Object.keys(SLIPS))('%s is found by the command', (slip) => expectSlip(language, slip));

  test.for(['a late mark', 'a shared key'])('%s is found by a second trip', async (slip) => {
    const [name, line, spoil] = SLIPS[slip];
    const trip = await tripOf(language, 'maze', spoil(MAZES[language]));
    const travel = async (id) =>
      trip.read((await runAtJudge(language, 'maze', trip.program(id), 'judge')).text);
    let found = await travel(firstProgram());
    // On a busy machine it takes several trips to come to the board that fails.
    while (!found.closeUp && found.next?.resumes) found = await travel(found.next);
    expect((await travel(found.closeUp)).report.cause).toMatchObject({
      name,
      lines: expect.arrayContaining([line]),
    });
  });
});

const SECTION =
  /<h3 id="(\w+)">.*\n.*\n<figure>\n<bfs-figure puzzle="(\w+)" board="(.*?)".*? run="(\w+)"><pre data-first-line="(\d+)">([^<]*)<\/pre>/g;
const sectionsIn = (lang) =>
  Array.from(readFileSync(`www/static/guide/${lang}.html`, 'utf8').matchAll(SECTION), (it) =>
    it.slice(1),
  );

test('the guide has the same figure of each named cause in both languages', () => {
  expect(sectionsIn('en')).toHaveLength(10);
  expect(sectionsIn('ko')).toEqual(sectionsIn('en'));
});

test.concurrent.for(sectionsIn('en'))(
  'the guide’s figure of %s is the run of its code, which has that cause',
  async ([name, puzzle, board, run, firstLine, listing]) => {
    const source = guideSource(puzzle, name);
    const lines = listing.replaceAll('&lt;', '<').replaceAll('&gt;', '>').split('\n');
    const own = source.split('\n').slice(firstLine - 1, firstLine - 1 + lines.length);
    expect(lines).toEqual(own.map((line) => line.slice(4)));
    expect(run).toBe(await guideRun(puzzle, name, board));
    const { stdout } = await runCheck('a.py', source, puzzle, { args: ['--json', ...QUICK] });
    expect(JSON.parse(stdout).cause.name).toBe(name);
  },
);

test('a slow search has its cause whichever board it runs out of time on', async () => {
  const { json } = await checkCase('maze-list-lookup.py', { args: ['--time-limit', '0.4'] });
  expect(json.cause.name).toBe('slow_lookup');
});
