// Today's puzzles, the levels and their stored results.
import { readFileSync } from 'node:fs';
import { beforeAll, describe, expect, test } from 'vitest';
import { dateOf, today, weekOf } from '../../www/app/play/calendar.ts';
import { leastMoves } from '../../www/engine/edit.ts';
import { dailyBoard } from '../../www/engine/generate.ts';
import { init } from '../../www/engine/load.ts';
import { readSetup } from '../../www/engine/read.ts';
import { LESSONS } from '../../www/generated/lessons.ts';
import { PUZZLE_NAMES } from '../../www/generated/types.ts';
import { starsFor } from '../../www/model/game.ts';
import { Results } from '../../www/model/stored/results.ts';
import { fakeStore, textOf, visit } from '../support/visit.ts';

beforeAll(init);

const KEY = 'bfs-puzzle.v2.results';
const WIN = { moves: 5, best: 4, wasHinted: false };

const frozen = (name) => JSON.parse(readFileSync(`tests/frozen/${name}.json`, 'utf8'));
const dayOf = (date) => Date.parse(date) / 86_400_000;

function resultsIn(store) {
  const { storage } = visit(store);
  const results = new Results(storage);
  results.refresh();
  return { results, storage };
}

describe.each(PUZZLE_NAMES.filter((it) => LESSONS[it].ladder))('%s', (puzzle) => {
  test('has the daily boards of version 1', () => {
    const days = Object.entries(frozen('daily-v1')[puzzle]);
    expect(days).toHaveLength(14);
    expect(days.map(([date]) => [date, textOf(dailyBoard(puzzle, dayOf(date)))])).toEqual(days);
  });

  test('has a new solvable board each day, harder from Monday to Sunday', () => {
    const weeks = ['2027-02-01', '2028-02-29', '2040-01-01'].map((date) =>
      weekOf(dayOf(date)).map((day) => dailyBoard(puzzle, day)),
    );
    expect(new Set(weeks.flat().map(textOf)).size).toBe(21);
    for (const week of weeks) {
      const moves = week.map((setup) => leastMoves(setup));
      for (const [day, count] of moves.entries())
        expect(count).toBeGreaterThan(moves[day - 1] ?? 0);
    }
  });

  test('has levels that are all solvable, and whose results cannot be mixed up', () => {
    const { ladder } = LESSONS[puzzle];
    const moves = ladder.map(({ rows }) => leastMoves(readSetup(rows, puzzle)));
    expect(Math.min(...moves)).toBeGreaterThan(0);
    expect(moves.at(-1)).toBe(Math.max(...moves));
    for (const key of ['name', 'rows'])
      expect(new Set(ladder.map((it) => it[key])).size).toBe(ladder.length);
  });
});

test('a day is the local one, and a week runs from Monday', () => {
  const days = [new Date(2027, 0, 3, 0, 0), new Date(2027, 0, 3, 23, 59)].map((now) => today(now));
  expect(days.map(dateOf)).toEqual(['2027-01-03', '2027-01-03']);
  expect(dateOf(weekOf(days[0])[0])).toBe('2026-12-28');
});

test.each([
  [7, 7, 3, 2],
  [9, 7, 2, 1],
  [10, 7, 1, 1],
  [50, 40, 2, 1],
  [51, 40, 1, 1],
])('%i moves for %i earn %i stars, or %i after a hint', (moves, best, ...stars) => {
  expect([false, true].map((wasHinted) => starsFor({ moves, best, wasHinted }))).toEqual(stars);
});

describe('results', () => {
  test('of version 1 open whole, name levels that exist, and outlast a new win', () => {
    const { localStorage, games } = frozen('results-v1');
    const store = fakeStore(localStorage);
    resultsIn(store).results.put('maze', '2030-01-01', WIN);
    const { results, storage } = resultsIn(store);
    expect(storage.trouble).toBeUndefined();
    for (const { puzzle, game, ...result } of games) {
      expect(results.of(puzzle, game)).toEqual(result);
      if (!Date.parse(game)) expect(LESSONS[puzzle].ladder.map(({ name }) => name)).toContain(game);
    }
  });

  test.each(['', 'null', '[]', '{"version":1', '{"version":1,"games":7}'])(
    'that read %j are set aside',
    (text) => {
      const store = fakeStore({ [KEY]: text });
      const { results, storage } = resultsIn(store);
      expect([storage.trouble, store.getItem(`${KEY}.damaged`)]).toEqual(['damaged', text]);
      results.put('maze', 'two', WIN);
      expect(resultsIn(store).results.of('maze', 'two')).toEqual(WIN);
    },
  );

  test('that are unsound count as not played, and spare the others', () => {
    const unsound = [null, 'abc', [5, 4], [5, -4, 0], [5.5, 4, 0], ['5', 4, 0]];
    const games = Object.fromEntries([...unsound, [5, 4, 0]].map((it, at) => [`maze ${at}`, it]));
    const { results } = resultsIn(fakeStore({ [KEY]: JSON.stringify({ version: 1, games }) }));
    expect(Object.keys(games).map((_, at) => results.of('maze', `${at}`))).toEqual([
      ...unsound.map(() => undefined),
      WIN,
    ]);
  });

  test('of a newer version are not written over', () => {
    const store = fakeStore({ [KEY]: '{"version":2}' });
    const { results } = resultsIn(store);
    results.put('maze', 'two', WIN);
    expect([results.of('maze', 'two'), store.getItem(KEY)]).toEqual([WIN, '{"version":2}']);
  });
});
