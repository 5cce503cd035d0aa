// The checker on the raceway, the islands, the oranges and the diagonal path.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { judgeSentences } from '../../benches/sentences.ts';
import { divergenceAsJson } from '../../cli/check/print.ts';
import { cleanSource } from '../../www/check/clean-source.ts';
import { summarize } from '../../www/check/describe.ts';
import { examine } from '../../www/check/examine.ts';
import { find_counterexample } from '../../www/check/index.ts';
import { runOf } from '../../www/check/replay/run-of.ts';
import { init } from '../../www/engine/load.ts';
import { readBoard } from '../../www/engine/read.ts';
import { checkWords } from '../../www/i18n/check.ts';
import { harnessOf } from '../support/harness.ts';
import { functionOf } from '../support/judge.ts';
import { fileOf, ORDERS, RIGHT, raceway, rightOne, WRONG } from '../support/later-solutions.ts';
import { Referee } from '../support/referee.ts';
import { runCheck } from '../support/run-check.ts';
import { edit } from '../support/suspect-solutions.ts';

beforeAll(init);
const folder = mkdtempSync(join(tmpdir(), 'later-puzzles-'));
afterAll(() => rmSync(folder, { recursive: true }));

/** Checks a source, or with `rows` runs it on that board alone. */
function examined(puzzle, source, rows = undefined) {
  const { supervisor } = harnessOf(fileOf(source) === 'a.py' ? 'python' : '', source, puzzle);
  const boards = rows && [readBoard(rows, puzzle)];
  return examine(supervisor, { puzzle, source, timeLimitMs: 1000, boards, isAlone: !!rows });
}

const functionIn = (puzzle, source) => new Function(`${source}; return ${functionOf(puzzle)}`)();
const rowsOf = (board) => board.map((row) => [...row].join(''));

function sentencesOf(report, lang) {
  const { cause, lead, details } = summarize(report, checkWords[lang]);
  return [cause, lead, ...details].filter(Boolean).join('\n');
}

/** Holds a failure, and each sentence about it, against the referee. */
function expectTrue(report, source) {
  const { shown } = report;
  const referee = new Referee(shown.setup.puzzle, shown.rows);
  expect(report.verdict).toBe('fails');
  expect(shown.expected).toEqual(referee.judged());
  const run = runOf(shown);
  const judged = judgeSentences(sentencesOf(report, 'en'), {
    referee,
    source,
    expected: shown.expected,
    actual: shown.outcome.value,
    divergence: divergenceAsJson(shown),
    run,
    writing: run,
  });
  expect(judged.filter(([, isTrue]) => !isTrue)).toEqual([]);
  const numbersIn = (lang) => new Set(sentencesOf(report, lang).match(/\d+/g));
  expect(numbersIn('ko')).toEqual(numbersIn('en'));
  expect(sentencesOf(report, 'ko')).not.toMatch(/undefined|NaN|\b(the|line)\b/i);
}

const slowIf = (source) => (fileOf(source) === 'a.py' ? ' @slow' : '');

for (const { puzzle, name, source, kind, fix, finding } of WRONG) {
  test(`${puzzle}: a solution that ${name} is told so${slowIf(source)}`, async () => {
    const report = await examined(puzzle, source);
    expectTrue(report, source);
    expect(report.shown.replay?.divergence?.kind).toBe(kind);
    if (finding) expect(report.cause.finding.type).toBe(finding);
    const blamed = report.cause?.lines.map((line) => source.split('\n')[line - 1]);
    expect(blamed).toEqual(fix && expect.arrayContaining([expect.stringMatching(fix)]));
  });
}

for (const { puzzle, name, source } of RIGHT) {
  test(`${puzzle}: ${name} passes${slowIf(source)}`, async () => {
    expect((await examined(puzzle, source)).verdict).toBe('passes');
  });
}

describe('one cost for a cell', () => {
  const forms = ['queue', 'heap', 'recursion'].flatMap((frontier) =>
    ['<', '<='].flatMap((test) => ORDERS.map((order) => ({ frontier, test, order }))),
  );

  test.for(forms)('in a $frontier with $test, going $order, is caught @slow', async (form) => {
    const source = raceway(form);
    const solution = functionIn('raceway', source);
    const { board } = await find_counterexample('raceway', solution, { budget: 100 });
    const report = await examined('raceway', source, rowsOf(board));
    expectTrue(report, source);
    expect(report.shown.replay.divergence.kind).toBe('dropped_arrival');
    expect(report.cause.finding.type).toBe('one_for_a_cell');
  });
});

test.for(['raceway', 'islands', 'oranges', 'diagonal'])(
  'find_counterexample tells a right %s from a wrong one',
  async (puzzle) => {
    expect(await find_counterexample(puzzle, functionIn(puzzle, rightOne(puzzle)))).toBeNull();
    const wrong = functionIn(puzzle, WRONG.find((it) => it.puzzle === puzzle).source);
    const { board, expected, actual } = await find_counterexample(puzzle, wrong);
    expect(expected).toEqual(new Referee(puzzle, rowsOf(board)).judged());
    expect(actual).toEqual(wrong(board));
    expect(actual).not.toEqual(expected);
  },
);

describe('a list', () => {
  const chequered = Array.from({ length: 40 }, (_, row) => (row % 2 ? 'X1' : '9X').repeat(20));
  const unsorted = edit(rightOne('islands'), 'sums.sort((a, b) => a - b);', '');
  const replay = (source, board, ...args) =>
    runCheck('a.js', source, 'islands', { command: 'replay', board, args });

  test('is whole in JSON, and short in a sentence', async () => {
    const json = await replay(unsorted, chequered.join('/'), '--json');
    expect(JSON.parse(json.stdout).answer).toHaveLength(800);
    expect(JSON.parse(json.stdout).expected).toEqual(new Referee('islands', chequered).judged());
    expect(json.stderr).toContain('the right numbers in the wrong order');
    expect(json.stderr).not.toMatch(/.{300}/);
  });

  test('is written to a file, also where there is no land', async () => {
    const file = join(folder, 'sea.html');
    const source = edit(rightOne('islands'), '[-1];', '[];');
    expect((await replay(source, 'XXX/XXX/XXX', '-o', file)).status).toBe(1);
    expect(readFileSync(file, 'utf8')).toContain('yours [], right [-1]');
  });
});

describe('code for LeetCode', () => {
  const method = `def orangesRotting(self, grid: list[list[int]]) -> int:
    return self.none_left(grid)

def none_left(self, grid):
    return -1 if any(1 in line for line in grid) else 0
`;

  test('may be newer than Programmers takes', async () => {
    const { supervisor } = harnessOf('', rightOne('oranges'), 'oranges');
    supervisor.newer.set('match', { feature: 'match', line: 1, since: '3.10', judge: '3.8' });
    const task = { puzzle: 'oranges', source: '', timeLimitMs: 1000, budget: 10 };
    expect((await examine(supervisor, task)).verdict).toBe('passes');
  });

  test('may be methods without their class @slow', async () => {
    expect((await examined('oranges', method, ['01'])).shown.isRight).toBe(true);
  });

  test('may have line numbers under a comment', () => {
    const { source } = cleanSource('# Saved today\n1class Solution:\n2    pass');
    expect(source).toBe('# Saved today\nclass Solution:\n    pass');
  });
});

describe('without --puzzle', () => {
  const listing = (puzzle) => readFileSync(`www/puzzles/${puzzle}/solutions/solution.js`, 'utf8');
  const replay = (source) => runCheck('a.js', source, undefined, { command: 'replay' });
  const inSolution = (source, statement) => source.replace(/solution.*\{/, `$& ${statement}`);

  test.for([
    ...['ricochet', 'block', 'maze', 'lever', 'raceway', 'islands', 'oranges', 'diagonal'].map(
      (puzzle) => [puzzle, 'its listing', listing(puzzle)],
    ),
    ['raceway', 'letters for directions', inSolution(raceway(), "['U', 'D', 'L', 'R'];")],
    ['raceway', 'letters for two directions', inSolution(raceway(), "['D', 'R'];")],
    ['raceway', 'prices in hundreds', edit(raceway(), '100 : 600)', '1 : 6) * 100')],
    ['block', 'a 500 in it', inSolution(listing('block'), 'new Array(500);')],
    ['islands', 'an O for a mark', inSolution(rightOne('islands'), "const done = 'O';")],
  ])('%s is recognised with %s', async ([puzzle, , source]) => {
    expect((await replay(source)).stderr).toMatch(new RegExp(`Recognised as .*--puzzle ${puzzle}`));
  });

  test('code that shows nothing gets the candidates', async () => {
    const { status, stderr } = await replay('function solution(maps) { return 0; }');
    expect(status).toBe(2);
    expect(stderr).toMatch(/maze.*lever.*islands.*any/);
  });
});
