import { beforeAll, describe, expect, test } from 'vitest';
import { tokens } from '../../www/code/highlight.ts';
import { listing } from '../../www/code/listing.ts';
import { init } from '../../www/engine/load.ts';
import { LISTINGS } from '../../www/generated/listings.ts';
import { LANGS } from '../../www/i18n/lang.ts';
import { LISTING_COMMENTS } from '../../www/i18n/listing.ts';
import { CODE_LANGUAGES } from '../../www/languages/list.ts';
import { functionOf, hasIntegers } from '../support/judge.ts';
import { expectedOutput, judgeBoards, PUZZLES, printingListing } from '../support/solutions.ts';

beforeAll(init);

const permutations = (letters) =>
  letters
    ? [...letters].flatMap((one) =>
        permutations(letters.replace(one, '')).map((rest) => one + rest),
      )
    : [''];
const settingsFor = (order) =>
  ['dequeue', 'discovery'].flatMap((goalTest) =>
    [0, 1].flatMap((origin) => LANGS.map((lang) => ({ order, goalTest, origin, lang }))),
  );

test.each(PUZZLES)('the JavaScript for %s follows the core under every setting', (puzzle) => {
  const boards = judgeBoards(puzzle).filter((rows) => rows.join('').length <= 30);
  expect(boards.length).toBeGreaterThan(10);
  // English is the text of the files, so only Korean could break them.
  const all = permutations('UDLR').flatMap(settingsFor);
  for (const settings of all.filter(({ lang }) => lang === 'ko')) {
    const source = printingListing(puzzle, 'javascript', settings);
    const run = new Function(
      'console',
      'board',
      `${source}\nconsole.log(String(${functionOf(puzzle)}(board)));`,
    );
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
  ['start', false, /dist\[.*\] = [01]|dist = .*start(:| to) 0/],
  ['dequeue', false, /popleft|queue\[(head|front)\]|remove|front\(/],
  ['found', false, /[GE]['"]|goal/i],
  ['visited', false, /!==? -1| in dist/],
  ['enqueue', false, /= (steps|length) \+ 1/],
  ['unreachable', false, /return -1/],
];
const WALKING_ROLES = [
  ...SEARCH_ROLES,
  ['off_board', false, /inside\(next/],
  ['landing_wall', false, /== (0|.X.)/],
];
/** For the listings whose next cell is `r`, `c`. */
const rolesWith = (start, visited, enqueue, found) => [
  ['start', false, start],
  ['dequeue', false, /pop|shift|poll|queue\[(head|front)\]|remove|front\(|top\(/],
  ['off_board', false, /inside\(r|0 <= r|r < 0/],
  ['landing_wall', false, /\[r\].*c.* ===? (0|1|.X.)/],
  ['visited', false, visited],
  ['enqueue', false, enqueue],
  ['found', false, found],
  ['unreachable', false, /-1|sums|grid|fresh/],
];
const ROLES = {
  raceway: [
    ...rolesWith(/best/, /total >= best/, /= total/, /rows - 1/),
    ['stale', false, /cost > best/],
  ],
  islands: rolesWith(/seen/, /seen\[r\]\[c\]/, /= true/i, /sort|sums/),
  oranges: rolesWith(/== 2/, /== 2/, / = 2/, /last|minute/),
  diagonal: rolesWith(/dist/, /!==? -1| in dist/, /= length \+ 1/, /goal/i),
  maze: WALKING_ROLES,
  lever: WALKING_ROLES,
  ricochet: [...SEARCH_ROLES, ['cannot_move', false, /end_?row.*==.*row/i]],
  block: [
    ...SEARCH_ROLES,
    ['visited', true, /!==? -1| in dist/],
    ['enqueue', true, /= (steps|length) \+ 1/],
    ['off_board', false, /inside\(head/],
    ['off_board', true, /inside\(landing/],
    ['landing_wall', false, /wall\(head/i],
    ['landing_wall', true, /wall\(landing/i],
    ['swept_wall', true, /wall\(corner/i],
  ],
};

/** The text of whatever is coloured as a comment. */
const commentsIn = (lines, language) =>
  lines
    .flatMap((line) => tokens(line, language))
    .filter(({ kind }) => kind === 'comment')
    .map(({ text }) => text.replace(/^(#|\/\/) /, ''));

/** Less the markers, and the commented-out code, which always has one. */
const commentsInFile = (puzzle, language) =>
  commentsIn(LISTINGS[puzzle][language].split(/\r?\n/), language).filter(
    (text) => !text.includes('@'),
  );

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
      // A Hangul letter is as wide as two Latin ones.
      expect(line.replace(/[가-힣]/g, '..')).toMatch(/^[^@]{0,60}$/);
      expect(
        tokens(line, language)
          .map(({ text }) => text)
          .join(''),
      ).toBe(line);
    }
  });

  test.each(PUZZLES)('every comment for %s is shown in the interface language', (puzzle) => {
    const written = commentsInFile(puzzle, language);
    expect(written.length).toBeGreaterThanOrEqual(4);
    expect(written.length).toBeLessThanOrEqual(7);
    for (const text of written) expect(LISTING_COMMENTS.ko[text], text).toMatch(/[가-힣]/);
    for (const settings of settingsFor('ULDR')) {
      const shown = commentsIn(listing(puzzle, language, settings).text.split('\n'), language);
      const expected = written.map((text) =>
        LISTING_COMMENTS[settings.lang][text].replace('RDLU', 'ULDR'),
      );
      expect(shown).toEqual(expect.arrayContaining(expected));
    }
  });
});

test('every translated comment is in some file', () => {
  const written = PUZZLES.flatMap((puzzle) =>
    CODE_LANGUAGES.flatMap((language) => commentsInFile(puzzle, language)),
  );
  expect(new Set(Object.keys(LISTING_COMMENTS.ko))).toEqual(new Set(written));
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
