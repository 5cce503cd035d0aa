// The raceway, the islands, the oranges and the diagonal path in the compiled languages. Each puzzle's
// listing stands in for a solution, without the imports that LeetCode makes for it.
import { expect, test } from 'vitest';
import { LISTINGS } from '../../www/generated/listings.ts';
import { functionOf } from '../support/judge.ts';
import { Referee } from '../support/referee.ts';
import { runCheck } from '../support/run-check.ts';
import { travel } from '../support/trips.ts';

const FILES = { java: 'Solution.java', cpp: 'solution.cpp', kotlin: 'Solution.kt' };
const SLIPS = {
  raceway: [/\[(way|axis)\]/g, '[0]', 'dropped_arrival'],
  islands: [/\.sorted\(\)|^.*sort\(.*/m, '', 'wrong_count'],
  oranges: ['minute + 1', 'minute + 2', 'wrong_increment'],
  diagonal: ['grid[0][0] == 1', 'grid[0][0] == 2', 'wrong_start'],
};

function right(language, puzzle) {
  const source = LISTINGS[puzzle][language];
  const isLeetCode = functionOf(puzzle) !== 'solution';
  return isLeetCode ? source.replace(/^(import|#include|using namespace) .*/gm, '') : source;
}

const wrong = (language, puzzle) => right(language, puzzle).replace(...SLIPS[puzzle].slice(0, 2));

// A compiler run is slow, so these only give each language a list and a method for LeetCode.
test.concurrent.for([
  ['java', 'raceway'],
  ['java', 'islands'],
  ['java', 'oranges'],
  ['cpp', 'islands'],
  ['cpp', 'diagonal'],
  ['kotlin', 'islands'],
  ['kotlin', 'oranges'],
])('a trip finds the first wrong step in %s, %s', async ([language, puzzle]) => {
  const way = puzzle === 'diagonal' ? 'one file' : 'judge';
  const { verdict, shown } = await travel(language, puzzle, wrong(language, puzzle), way);
  expect(verdict).toBe('fails');
  expect(shown.expected).toEqual(new Referee(puzzle, shown.rows).judged());
  expect(shown.replay.divergence.kind).toBe(SLIPS[puzzle][2]);
  if (puzzle === 'islands')
    expect(shown.outcome.value.toSorted((a, b) => a - b)).toEqual(shown.expected);
});

test.concurrent.for([
  ['java', 'islands'],
  ['cpp', 'islands'],
])('a trip passes a right solution in %s, %s', async ([language, puzzle]) => {
  expect((await travel(language, puzzle, right(language, puzzle))).verdict).toBe('passes');
});

test.concurrent.for([
  ['java', 'islands'],
  ['cpp', 'oranges'],
])('the command recognises %s, %s, and finds its first wrong step', async ([language, puzzle]) => {
  const source = wrong(language, puzzle);
  const { stdout, stderr } = await runCheck(FILES[language], source, undefined, {
    args: ['--json'],
  });
  expect(stderr).toContain(`--puzzle ${puzzle}`);
  expect(JSON.parse(stdout).divergence.kind).toBe(SLIPS[puzzle][2]);
});
