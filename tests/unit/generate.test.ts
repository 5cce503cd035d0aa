import { beforeAll, describe, expect, test, vi } from 'vitest';
import { generate, init, parse_board, shortest_path, trace } from '../../dist/index.js';
import { generating } from '../../www/engine/generate.ts';
import { init as initEngine } from '../../www/engine/load.ts';
import { answerOf } from '../../www/engine/setup.ts';
import { inSlices } from '../../www/engine/slices.ts';

const generateInSlices = (request, signal = new AbortController().signal) =>
  inSlices(generating(request), signal);

beforeAll(() => Promise.all([init(), initEngine()]));

describe.each([
  ['ricochet', 15],
  ['block', 30],
])('%s', (puzzle, hard) => {
  const tenByTen = { puzzle, rows: 10, cols: 10 };

  test.each([
    [1, 2],
    [2, 1],
    [7, 12],
    [1024, 1024],
  ])('generate gives the canonical rows of a solvable %i×%i board', (rows, cols) => {
    const board = generate({ puzzle, rows, cols, seed: 1 });
    expect([board.length, board[0].length]).toEqual([rows, cols]);
    expect(parse_board(board, { puzzle }).rows).toEqual(board);
    expect(trace(board, { puzzle }).answer).toBeGreaterThanOrEqual(0);
  });

  test('min_moves is met, and the seed alone decides the board', () => {
    const seeds = [0, 1, -1, 2 ** 32, 2 ** 32 + 1, Number.MAX_SAFE_INTEGER];
    const make = () => seeds.map((seed) => generate({ ...tenByTen, min_moves: hard, seed }));
    const boards = make();
    for (const board of boards) expect(trace(board).answer).toBeGreaterThanOrEqual(hard);
    expect(new Set(boards.map(String)).size).toBe(seeds.length);
    expect(make()).toEqual(boards);
  });

  test('boards differ when no seed is given', () => {
    expect(generate(tenByTen)).not.toEqual(generate(tenByTen));
  });

  test.each([100, 2 ** 32])('min_moves %i on 3×3 is an error that says so', (min_moves) => {
    expect(() => generate({ puzzle, rows: 3, cols: 3, min_moves })).toThrow(
      new RegExp(`no 3×3 ${puzzle} board was found for min_moves ${min_moves}: the longest took`),
    );
  });

  test('the page gets a hard board, or the best that a tiny size allows', async () => {
    const request = { ...tenByTen, difficulty: 'hard', seed: 3 };
    expect(answerOf(await generateInSlices(request))).toBeGreaterThanOrEqual(hard);
    expect(answerOf(await generateInSlices({ ...request, rows: 1, cols: 3 }))).toBe(1);
  });
});

describe.each(['raceway', 'islands', 'oranges', 'diagonal'])('%s', (puzzle) => {
  test.each([
    [1, 2],
    [2, 1],
    [7, 12],
    [100, 100],
  ])('generate gives a %i×%i board that has an answer', (rows, cols) => {
    for (let seed = 0; seed < 5; seed++) {
      const board = generate({ puzzle, rows, cols, seed });
      expect([board.length, board[0].length]).toEqual([rows, cols]);
      expect(parse_board(board, { puzzle }).rows).toEqual(board);
      expect([trace(board, { puzzle }).answer].flat()[0]).toBeGreaterThan(0);
    }
  });

  test('min_moves counts moves, whatever the answer counts', () => {
    const board = generate({ puzzle, rows: 8, cols: 8, min_moves: 20, seed: 1 });
    const { length, state } = trace(board, { puzzle });
    const deepest = Math.max(...Array.from({ length }, (_, index) => state(index).depth));
    expect(shortest_path(board, { puzzle })?.moves.length ?? deepest).toBeGreaterThanOrEqual(20);
    expect(() => generate({ puzzle, rows: 3, cols: 3, min_moves: 100 })).toThrow(RangeError);
  });
});

test('the page’s search yields when its slice is spent, and stops when aborted', async () => {
  const controller = new AbortController();
  let reads = 0;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => {
    if (++reads === 1) setTimeout(() => controller.abort());
    return reads * 100;
  });
  const request = { puzzle: 'block', rows: 100, cols: 100, difficulty: 'hard', seed: 1 };
  const outcome = await generateInSlices(request, controller.signal).catch((error) => error);
  clock.mockRestore();
  expect(outcome).toBe(controller.signal.reason);
  await expect(generateInSlices(request, controller.signal)).rejects.toBe(outcome);
});

test.each([
  ['puzzle', undefined, TypeError],
  ['puzzle', 'chess', RangeError],
  ['rows', undefined, TypeError],
  ['rows', '5', TypeError],
  ['rows', 0, RangeError],
  ['rows', 1, RangeError],
  ['cols', 1025, RangeError],
  ['cols', 2.5, RangeError],
  ['min_moves', null, TypeError],
  ['min_moves', -1, RangeError],
  ['min_moves', Number.POSITIVE_INFINITY, RangeError],
  ['seed', 'abc', TypeError],
  ['seed', Number.NaN, RangeError],
])('generate refuses %s = %s by name', (name, value, Refusal) => {
  const call = () => generate({ puzzle: 'block', rows: 5, cols: 1, [name]: value });
  expect(call).toThrow(Refusal);
  expect(call).toThrow(name);
});
