import { beforeAll, describe, expect, test } from 'vitest';
import { find_counterexample } from '../../dist/check.js';
import { init, solve_block, solve_lever, solve_maze, solve_ricochet } from '../../dist/index.js';
import { BLOCK_JS, LEVER_JS, MAZE_JS, RICOCHET_JS, WRONG } from '../support/suspect-solutions.ts';

const solve = {
  ricochet: solve_ricochet,
  block: solve_block,
  maze: solve_maze,
  lever: solve_lever,
};
const compile = (source) => new Function(`${source}; return solution`)();

beforeAll(init);

describe('a wrong solution is caught on a small board', () => {
  test.for(Object.entries(WRONG))('%s', async ([, { puzzle, source, side }]) => {
    const run = compile(source);
    const found = await find_counterexample(puzzle, run, { seed: 5 });
    const { board, expected } = found;
    expect(expected).toBe(solve[puzzle](board));
    expect(Math.max(board.length, board[0].length)).toBeLessThanOrEqual(
      side ?? (puzzle === 'block' ? 10 : 6),
    );
    if ('error' in found) expect(() => run(board)).toThrow();
    else expect(found).toStrictEqual({ board, expected, actual: run(board) });
    expect(found.actual).not.toBe(expected);
  });
});

test.for([
  ['ricochet', RICOCHET_JS],
  ['block', BLOCK_JS],
  ['maze', MAZE_JS],
  ['lever', LEVER_JS],
])(
  'a right %s solution gives null, even if it is async and spoils its board',
  async ([puzzle, source]) => {
    const solution = compile(source);
    const run = async (board) => {
      const answer = solution(board);
      board.length = 0;
      return answer;
    };
    expect(await find_counterexample(puzzle, run)).toBeNull();
  },
);

test('the samples come first, and the budget and the seed fix the rest', async () => {
  const tried = async (options) => {
    const boards = [];
    await find_counterexample(
      'block',
      (board) => boards.push(board) && solve_block(board),
      options,
    );
    return boards;
  };
  const boards = await tried({ seed: 2, budget: 30 });
  expect(boards).toHaveLength(30);
  expect(boards[0][0]).toEqual([0, 0, 0, 1, 1]);
  expect(boards.at(-1)).toHaveLength(100);
  expect(await tried({ seed: 2, budget: 30 })).toEqual(boards);
  expect(await tried({ seed: 3, budget: 30 })).not.toEqual(boards);
});

test('what is thrown is reported as text, with a board that the solution could not spoil', async () => {
  const found = await find_counterexample('ricochet', async (board) => {
    board.fill('');
    throw new RangeError('boom');
  });
  expect(found).toStrictEqual({
    board: Array(3).fill(expect.stringMatching(/^[.RG]{3}$/)),
    expected: solve_ricochet(found.board),
    error: 'RangeError: boom',
  });
});

test('the right number as a string is wrong', async () => {
  const found = await find_counterexample('block', (board) => `${solve_block(board)}`);
  expect(found).toMatchObject({ expected: 7, actual: '7' });
});

test.for([
  [['chess', solve_block], RangeError, /puzzle/],
  [[undefined, solve_block], TypeError, /puzzle/],
  [['block', 'source'], TypeError, /run/],
  [['block', solve_block, null], TypeError, /options/],
  [['block', solve_block, { seed: '1' }], TypeError, /seed/],
  [['block', solve_block, { seed: 0.5 }], RangeError, /seed/],
  [['block', solve_block, { budget: 0 }], RangeError, /budget/],
  [['block', solve_block, { budget: Infinity }], RangeError, /budget/],
])('bad arguments are refused by name: %j', async ([args, type, name]) => {
  await expect(find_counterexample(...args)).rejects.toThrow(type);
  await expect(find_counterexample(...args)).rejects.toThrow(name);
});
