import { beforeAll, describe, expect, test } from 'vitest';
import { tokens } from '../../www/code/highlight.ts';
import { listing } from '../../www/code/listing.ts';
import { init } from '../../www/engine/load.ts';
import { CODE_LANGUAGES } from '../../www/i18n/lang.ts';
import {
  expectedOutput,
  hasIntegers,
  judgeBoards,
  PUZZLES,
  printingListing,
} from '../support/solutions.ts';

beforeAll(init);

const permutations = (letters) =>
  letters
    ? [...letters].flatMap((one) =>
        permutations(letters.replace(one, '')).map((rest) => one + rest),
      )
    : [''];
const settingsFor = (order) =>
  ['dequeue', 'discovery'].flatMap((goalTest) =>
    [0, 1].map((origin) => ({ order, goalTest, origin })),
  );

test.each(PUZZLES)('the JavaScript for %s follows the core under every setting', (puzzle) => {
  const boards = judgeBoards(puzzle).filter((rows) => rows.join('').length <= 30);
  expect(boards.length).toBeGreaterThan(10);
  for (const settings of permutations('UDLR').flatMap(settingsFor)) {
    const source = printingListing(puzzle, 'javascript', settings);
    const run = new Function('console', 'board', `${source}\nconsole.log(solution(board));`);
    for (const rows of boards) {
      const printed = [];
      const board = hasIntegers(puzzle) ? rows.map((row) => [...row].map(Number)) : rows;
      run({ log: (...values) => printed.push(values.join(' ')) }, board);
      expect(printed.join('\n')).toBe(expectedOutput(puzzle, rows, settings).join('\n'));
    }
  }
});

/** For each role that can occur, and whether the move is a turn: what its first line must say. */
const SEARCH_ROLES = [
  ['start', false, /dist\[.*\] = [01]/],
  ['dequeue', false, /popleft|queue\[head\]|remove|front/],
  ['found', false, /[GE]['"]|goal|n - 1/i],
  ['visited', false, /!==? -1/],
  ['enqueue', false, /= d \+ 1/],
  ['unreachable', false, /return -1/],
];
const WALKING_ROLES = [
  ...SEARCH_ROLES,
  ['off_board', false, /nr/],
  ['landing_wall', false, /== (0|.X.)/],
];
const ROLES = {
  maze: WALKING_ROLES,
  lever: WALKING_ROLES,
  ricochet: [...SEARCH_ROLES, ['cannot_move', false, /nr.*==.*r/]],
  block: [
    ...SEARCH_ROLES,
    ['visited', true, /!==? -1/],
    ['enqueue', true, /= d \+ 1/],
    ['off_board', false, /inside\(r1/],
    ['off_board', true, /inside\((lr|pr)/],
    ['landing_wall', false, /(board|wall).r1/],
    ['landing_wall', true, /(board|wall).(lr|pr)/],
    ['swept_wall', true, /(board|wall).e/],
  ],
};

describe.each(CODE_LANGUAGES)('%s', (language) => {
  const listings = PUZZLES.flatMap((puzzle) =>
    settingsFor('ULDR').map((settings) => {
      const { text, linesOf } = listing(puzzle, language, settings);
      return { puzzle, lines: text.split('\n'), linesOf };
    }),
  );

  test('every role that can occur has its line', () => {
    for (const { puzzle, lines, linesOf } of listings) {
      for (const [role, isTurn, code] of ROLES[puzzle]) {
        expect(lines[linesOf(role, isTurn)[0]], `${puzzle} ${role}`).toMatch(code);
      }
    }
  });

  test('lines fit the panel, show no marker, and survive colouring', () => {
    const all = listings.flatMap(({ lines }) => lines);
    expect(all.length).toBeGreaterThan(100);
    for (const line of all) {
      expect(line).toMatch(/^[^@]{0,60}$/);
      expect(
        tokens(line, language)
          .map(({ text }) => text)
          .join(''),
      ).toBe(line);
    }
  });
});

test.each([
  ['python', 'if r1 == "#if": # 2', { keyword: 'if', string: '"#if"', comment: '# 2' }],
  ['python', 'inside // 10', { number: '10' }],
  ['cpp', '#include <queue>', { keyword: '#include', string: '<queue>' }],
  ['javascript', "const newRow = 'R'; // 1", { keyword: 'const', string: "'R'", comment: '// 1' }],
  ['java', 'print("\\"//"); // int', { string: '"\\"//"', comment: '// int' }],
  ['kotlin', "val interval = 'D'", { keyword: 'val', string: "'D'" }],
])('colours the %s line %s', (language, line, coloured) => {
  const found = {};
  for (const { kind, text } of tokens(line, language))
    if (kind) found[kind] = (found[kind] ?? '') + text;
  expect(found).toEqual(coloured);
});
