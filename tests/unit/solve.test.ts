import { readFileSync } from 'node:fs';
import { beforeAll, describe, expect, test, vi } from 'vitest';
import { readBoard } from '../../www/engine/read.ts';
import { answerOf } from '../../www/engine/setup.ts';
import {
  BoardError,
  init,
  solve_block,
  solve_diagonal,
  solve_islands,
  solve_lever,
  solve_maze,
  solve_oranges,
  solve_raceway,
  solve_ricochet,
  trace,
} from '../../www/index.ts';
import { anyRows, EXAMPLES, judged } from '../support/judged.ts';
import { seeded } from '../support/random.ts';

vi.mock('../../www/engine/read.ts', { spy: true });

const SOLVERS = {
  ricochet: solve_ricochet,
  block: solve_block,
  maze: solve_maze,
  lever: solve_lever,
  raceway: solve_raceway,
  islands: solve_islands,
  oranges: solve_oranges,
  diagonal: solve_diagonal,
};
const SIDES = [1, 2, 7, 8, 9, 63, 64, 65, 127, 128, 129];
const DENSITIES = [0, 0.02, 0.1, 0.2, 0.3, 0.6];

beforeAll(init);

function expectTraceAgrees(puzzle, rows) {
  const { answer } = trace(rows, { puzzle });
  expect(SOLVERS[puzzle](judged(puzzle, rows)), rows.join('/').slice(0, 500)).toEqual(answer);
  return answer;
}

/** Moves G to the last state that the search finds, which makes a long, solvable board. */
function withFarGoal(rows) {
  const search = trace(rows, { puzzle: 'ricochet' });
  const [[row, col]] = search.state(search.length - 1).cells;
  const cells = rows.map((line) => [...line.replace('G', '.')]);
  if (cells[row][col] === 'R') return rows;
  cells[row][col] = 'G';
  return cells.map((line) => line.join(''));
}

describe('the fast solvers agree with the traced search', () => {
  test('on the worked cases', () => {
    const cases = JSON.parse(readFileSync('tests/cases/boards.json', 'utf8'));
    expect(cases).not.toHaveLength(0);
    for (const { name, puzzle, rows, answer } of cases) {
      expect(SOLVERS[puzzle](judged(puzzle, rows)), name).toBe(answer);
    }
  });

  test.each([
    ['ricochet', 3, 3, /^[.D]*(R[.D]*G|G[.D]*R)[.D]*$/, '.DRG'],
    ['block', 4, 4, /^00/, '01'],
    ['maze', 3, 5, /^1/, '01'],
    ['lever', 2, 3, /^(?=[^S]*S[^S]*$)(?=[^L]*L[^L]*$)[^E]*E[^E]*$/, 'OXSLE'],
    ['raceway', 3, 4, /^0/, '01'],
    ['islands', 2, 3, /./, 'X129'],
    ['oranges', 2, 4, /./, '012'],
    ['diagonal', 3, 4, /./, '01'],
  ])('on every %s board of %i×%i', (puzzle, rows, cols, whole, letters) => {
    let texts = [''];
    for (let cell = 0; cell < rows * cols; cell++) {
      texts = texts.flatMap((text) => [...letters].map((letter) => text + letter));
    }
    const answers = texts
      .filter((text) => whole.test(text))
      .map((text) => expectTraceAgrees(puzzle, text.match(new RegExp(`.{${cols}}`, 'g'))));
    expect(new Set(answers.map(String)).size).toBeGreaterThan(2);
  });

  test.each(Object.keys(SOLVERS))('on %s boards around word and tile edges', (puzzle) => {
    const random = seeded(6);
    const sizes = SIDES.flatMap((rows) => SIDES.map((cols) => [rows, cols])).filter(
      ([rows, cols]) => rows * cols > (puzzle === 'lever' ? 2 : 1),
    );
    const boards = [...sizes, [1, 1024], [1024, 1]].flatMap((size) =>
      DENSITIES.map((density) => [...size, density]),
    );
    const answers = [...boards, [1024, 1024, 0], [1024, 1024, 0.2]].flatMap((shape) => {
      const board = anyRows(random, puzzle, ...shape);
      const tried = puzzle === 'ricochet' ? [board, withFarGoal(board)] : [board];
      return tried.flatMap((rows) => expectTraceAgrees(puzzle, rows));
    });
    expect(answers.filter((answer) => answer > 20).length).toBeGreaterThan(50);
    if (puzzle !== 'islands') expect(answers).toContain(-1);
  });
});

describe('the short way in', () => {
  function outcome(solve) {
    try {
      return solve();
    } catch (error) {
      return { ...error, name: error.name, message: error.message };
    }
  }

  function expectReaderAgrees(puzzle, board) {
    const expected = outcome(() => answerOf(readBoard(board, puzzle)));
    expect(outcome(() => SOLVERS[puzzle](board))).toEqual(expected);
  }

  const zeros = (rows, cols) => Array.from({ length: rows }, () => Array(cols).fill(0));
  const letters = (side) => [
    'R'.padEnd(side, '.'),
    ...Array(side - 2).fill('.'.repeat(side)),
    'G'.padStart(side, '.'),
  ];

  test('takes clean boards without the reader', () => {
    readBoard.mockClear();
    for (const side of [3, 100, 1024, 4]) {
      expect(solve_ricochet(letters(side))).toBe(2);
      for (const Row of [Array, Uint8Array, Int32Array, Float64Array]) {
        expect(solve_block(zeros(side, side).map((row) => Row.from(row)))).toBe(2 * side - 3);
      }
    }
    expect(readBoard).not.toHaveBeenCalled();
    expect(solve_ricochet('R../..G')).toBe(2);
    expect(readBoard).toHaveBeenCalledOnce();
  });

  test.each(EXAMPLES)(
    'takes the %s example %s, and leaves it unchanged',
    (puzzle, text, answer) => {
      readBoard.mockClear();
      const board = judged(puzzle, text.split('/'));
      expect(SOLVERS[puzzle](board)).toStrictEqual(answer);
      expect(board).toEqual(judged(puzzle, text.split('/')));
      for (const Row of puzzle === 'islands' ? [] : [Uint8Array, Int32Array, Float64Array]) {
        expect(SOLVERS[puzzle](board.map((row) => Row.from(row)))).toBe(answer);
      }
      expect(readBoard).not.toHaveBeenCalled();
    },
  );

  test.each(['raceway', 'oranges', 'diagonal'])('refuses a number that %s lacks', (puzzle) => {
    const numbers = [3, 15, 16, 48, 49, 255, 256, 257, -1, 0.5, Number.NaN];
    for (const cell of puzzle === 'oranges' ? numbers : [2, ...numbers]) {
      for (const col of [1, 4]) {
        const board = zeros(5, 5);
        board[2][col] = cell;
        const holds = (Row) => Object.is(Row.from([cell])[0], cell);
        for (const Row of [Array, Uint8Array, Int32Array, Float64Array].filter(holds)) {
          const solve = () => SOLVERS[puzzle](board.map((row) => Row.from(row)));
          expect(solve).toThrow(BoardError);
          expect(outcome(solve)).toMatchObject({ code: 'unknown_character', row: 2, col });
        }
      }
    }
  });

  test('takes nothing but X and 1 to 9 for a cell of the islands', () => {
    // U+0131 and U+0158 are "1" and "X" in their low byte.
    for (const code of [...Array(256).keys(), 0x131, 0x158]) {
      const cell = String.fromCharCode(code);
      for (const side of [3, 9]) {
        const board = Array(side).fill('X'.repeat(side)).with(1, cell.padStart(side, 'X'));
        const found = outcome(() => solve_islands(board));
        if (/[1-9Xx×]/.test(cell)) expect(found).toEqual([Number(cell) || -1]);
        else
          expect(found.code, cell).toBe(
            /[OSLE]/i.test(cell) ? 'wrong_puzzle' : 'unknown_character',
          );
      }
    }
    const numbers = [1, 2, 9].map((food) => [food, food]);
    expect(solve_islands(numbers)).toEqual([24]);
  });

  test('leaves every odd number to the reader', () => {
    const numbers = [2, -1, 255, 256, 257, 2 ** 32, 2 ** 32 + 1, 0.5, -0, Number.NaN, 1n];
    const others = [true, false, null, undefined, '', '1', 'G', [], [1], {}, Symbol('cell')];
    for (const [side, at] of [
      [3, 1],
      [3, 2],
      [12, 0],
      [12, 7],
      [12, 11],
    ]) {
      for (const cell of [...numbers, ...others]) {
        const board = zeros(side, side);
        board[side - 1][at] = cell;
        expectReaderAgrees('block', board);
        if (typeof cell !== 'number') continue;
        for (const Row of [Uint8Array, Int8Array, Int32Array, Float64Array]) {
          expectReaderAgrees(
            'block',
            board.map((row) => Row.from(row)),
          );
        }
      }
      const holed = zeros(side, side);
      delete holed[1][at];
      expectReaderAgrees('block', holed);
    }
  });

  test('leaves every odd character to the reader', () => {
    // U+012E and U+0144 are "." and "D" in their low byte.
    const codes = [...Array(256).keys(), 0x12e, 0x144, 0x2026, 0xd83d, 0xff0e];
    for (const [side, row, col] of [
      [3, 1, 1],
      [3, 2, 2],
      [13, 5, 3],
      [13, 12, 11],
      [13, 12, 12],
    ]) {
      for (const code of codes) {
        const board = letters(side);
        // Fills the shared buffer with a clean board, which must not show through.
        solve_ricochet(board);
        board[row] = [...board[row]].with(col, String.fromCharCode(code)).join('');
        expectReaderAgrees('ricochet', board);
      }
    }
  });

  test.each([
    ['ricochet', 'ragged rows of the right total', ['R..', '..', '...G']],
    ['ricochet', 'no start', ['...', '..G']],
    ['ricochet', 'rows of characters', [[...'R..'], [...'..G']]],
    ['ricochet', 'a missing row', Object.assign([], { 0: 'R..', 2: '..G' })],
    ['ricochet', 'too many columns', ['R'.padEnd(1025, '.'), 'G'.padEnd(1025, '.')]],
    ['ricochet', 'too many rows', ['R', ...Array(1023).fill('.'), 'G']],
    ['ricochet', 'a block board', zeros(3, 3)],
    [
      'block',
      'ragged rows of the right total',
      [
        [0, 0, 0],
        [0, 0],
        [0, 0, 0, 0],
      ],
    ],
    ['block', 'ragged typed rows', [3, 2, 4].map((cols) => new Uint8Array(cols))],
    [
      'block',
      'a wall under the start',
      [
        [0, 1],
        [0, 0],
      ],
    ],
    ['block', 'one column', zeros(3, 1)],
    ['block', 'a missing row', Object.assign([], { 0: [0, 0], 2: [0, 0] })],
    ['block', 'rows that only look like arrays', [{ length: 2, 0: 0, 1: 0 }]],
    ['block', 'too many columns', zeros(2, 1025)],
    ['block', 'too many rows', zeros(1025, 2)],
    ['block', 'rows of digits', ['000', '000']],
    ['block', 'a ricochet board', letters(3)],
    ['maze', 'a wall under the start', zeros(3, 3)],
    ['maze', 'one cell', [[1]]],
    ['maze', 'a 2', [[1, 2]]],
    ['raceway', 'a wall under the start', [[1, 0]]],
    ['oranges', 'ragged rows', [[2, 1], [1]]],
    ['lever', 'no lever', ['SO', 'OE']],
    ['lever', 'two levers', ['SL', 'LE']],
    ['lever', 'a zero for an O', ['S0', 'LE']],
  ])('leaves to the reader a %s board with %s', (puzzle, _, board) => {
    expectReaderAgrees(puzzle, board);
  });

  test('leaves to the reader what is no board', () => {
    const shapes = [[], [[]], [''], [null], [0, 0], [{ length: 0.5 }], new Uint8Array(4)];
    for (const board of [...shapes, undefined, null, 7, {}]) {
      for (const puzzle of Object.keys(SOLVERS)) expectReaderAgrees(puzzle, board);
    }
  });
});
