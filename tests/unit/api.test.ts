// The built module, as its users import it.
import { execFileSync } from 'node:child_process';
import { beforeAll, describe, expect, test } from 'vitest';
import {
  BoardError,
  init,
  shortest_path,
  solve_block,
  solve_ricochet,
  trace,
} from '../../dist/index.js';
import cases from '../cases/boards.json';
import { EXAMPLES, judged } from '../support/judged.ts';

const SOLVERS = { ricochet: solve_ricochet, block: solve_block };
const STEPS = { up: [-1, 0], down: [1, 0], left: [0, -1], right: [0, 1] };

beforeAll(() => Promise.all([init(), init()]));

/** Every position that a named move can legally lead to. A turn has two pivots to choose from. */
function afterMove(rows, cells, move) {
  const isFree = ([row, col]) => /[.0RG]/.test(rows[row]?.[col] ?? '');
  const plus = ([row, col], [down, right]) => [row + down, col + right];
  if (move in STEPS) {
    let moved = cells.map((cell) => plus(cell, STEPS[move]));
    if (!moved.every(isFree)) return [];
    while (moved.length === 1 && isFree(plus(moved[0], STEPS[move]))) {
      moved = [plus(moved[0], STEPS[move])];
    }
    return [moved];
  }
  return [cells, cells.toReversed()].flatMap(([pivot, end]) => {
    const [down, right] = [end[0] - pivot[0], end[1] - pivot[1]];
    const side = { cw: [right, -down], ccw: [-right, down] }[move];
    const turned = [pivot, plus(pivot, side)].sort((a, b) => a[0] - b[0] || a[1] - b[1]);
    return [...turned, plus(end, side)].every(isFree) ? [turned] : [];
  });
}

describe.each(cases)('$puzzle: $name', ({ puzzle, rows, answer }) => {
  test('has its answer in every shape of board', () => {
    const shapes = [rows, rows.join('/'), rows.join('\n'), rows.map((row) => [...row])];
    if (!/[^01]/.test(rows.join(''))) {
      shapes.push(rows.map((row) => Array.from(row, Number)));
      shapes.push(rows.map((row) => Uint8Array.from(row, Number)));
    }
    for (const board of shapes) expect(SOLVERS[puzzle](board)).toBe(answer);
    expect(trace(rows).answer).toBe(answer);
  });

  test.each([{}, { order: 'LUDR', goal_test: 'discovery' }])(
    'has a legal path for %j',
    (options) => {
      const path = shortest_path(rows, options);
      if (answer < 0) return expect(path).toBeNull();
      const { moves, positions } = path;
      expect([moves.length, positions.length]).toEqual([answer, answer + 1]);
      expect(positions[0]).toEqual(trace(rows).state(0).cells);
      moves.forEach((move, i) => {
        expect(afterMove(rows, positions[i], move)).toContainEqual(positions[i + 1]);
      });
      const goalRow = rows.findIndex((row) => row.includes('G'));
      const corner = [rows.length - 1, rows[0].length - 1];
      const goal = goalRow < 0 ? corner : [goalRow, rows[goalRow].indexOf('G')];
      expect(positions.at(-1)).toContainEqual(goal);
    },
  );
});

/** Each state as "cells depth parent". */
function states(board, options) {
  const { length, state } = trace(board, options);
  return Array.from({ length }, (_, index) => {
    const { cells, depth, parent } = state(index);
    return `${cells.join('-')} ${depth} ${parent}`;
  });
}

test('order and goal_test decide which states enter the queue, and when', () => {
  const board = '.../.RG/...';
  expect(states(board)).toEqual(['1,1 0 -1', '1,2 1 0', '2,1 1 0', '1,0 1 0', '0,1 1 0']);
  expect(states(board, { goal_test: 'discovery' })).toEqual(['1,1 0 -1', '1,2 1 0']);
  expect(states(board, { order: 'URDL', goal_test: 'discovery' })).toEqual([
    '1,1 0 -1',
    '0,1 1 0',
    '1,2 1 0',
  ]);
});

test('a block shifts before it turns', () => {
  expect(states('000/000/000').slice(0, 5)).toEqual([
    '0,0-0,1 0 -1',
    '0,1-0,2 1 0',
    '1,0-1,1 1 0',
    '0,0-1,0 1 0',
    '0,1-1,1 1 0',
  ]);
});

test.each(EXAMPLES)('%s %s has its answer, and a path if it has a goal', (puzzle, text, answer) => {
  for (const board of [text, judged(puzzle, text.split('/'))]) {
    expect(trace(board, { puzzle }).answer).toEqual(answer);
    const hasPath = ['raceway', 'diagonal'].includes(puzzle) && answer >= 0;
    expect(shortest_path(board, { puzzle }) !== null).toBe(hasPath);
  }
});

test('the raceway’s path costs its answer', () => {
  const board = '000000/011110/001000/100101/010001/000000';
  const { moves } = shortest_path(board, { puzzle: 'raceway' });
  const turns = moves.filter((move, at) => at > 0 && move !== moves[at - 1]).length;
  expect(100 * moves.length + 500 * turns).toBe(3200);
});

test('a diagonal step passes between two walls', () => {
  expect(shortest_path('01/10', { puzzle: 'diagonal' })).toEqual({
    moves: ['down_right'],
    positions: [[[0, 0]], [[1, 1]]],
  });
});

test('a raceway state has a cost beside its depth, and enters again when it gets cheaper', () => {
  const { state } = trace('00/00', { puzzle: 'raceway' });
  expect([0, 1, 3, 4, 5].map(state)).toEqual([
    { cells: [[0, 0]], layer: 0, depth: 0, cost: 0, parent: -1 },
    { cells: [[0, 0]], layer: 1, depth: 0, cost: 0, parent: -1 },
    { cells: [[1, 0]], layer: 1, depth: 1, cost: 600, parent: 0 },
    { cells: [[1, 0]], layer: 1, depth: 1, cost: 100, parent: 1 },
    { cells: [[1, 1]], layer: 1, depth: 2, cost: 700, parent: 2 },
  ]);
});

test('the rot starts everywhere at once, and the islands one after another', () => {
  const [oranges, islands] = [{ puzzle: 'oranges' }, { puzzle: 'islands' }];
  expect(states('2112', oranges)).toEqual(['0,0 0 -1', '0,3 0 -1', '0,1 1 0', '0,2 1 1']);
  expect(states('12X34', islands)).toEqual(['0,0 0 -1', '0,1 1 0', '0,3 0 -1', '0,4 1 2']);
  expect(trace('21', oranges).state(1)).not.toHaveProperty('cost');
});

test.each([
  ['oranges', '11'],
  ['islands', 'XX'],
  ['diagonal', '10'],
])('the search of %s on %s is empty', (puzzle, board) => {
  const { length, state } = trace(board, { puzzle });
  expect(length).toBe(0);
  expect(() => state(0)).toThrow(new RangeError('index names no state: the search had no start'));
});

test('a trace outlives a larger search', () => {
  const small = trace('R.G');
  const open = Array(1024).fill('0'.repeat(1024));
  expect(trace(open).answer).toBe(2045);
  expect(small.state(1)).toEqual({ cells: [[0, 2]], depth: 1, parent: 0 });
});

describe.each(Object.entries({ shortest_path, trace }))('%s', (_, search) => {
  test.each([
    [null, TypeError, 'options'],
    ['RDLU', TypeError, 'options'],
    [{ puzzle: 'chess' }, RangeError, 'puzzle'],
    [{ puzzle: 1 }, TypeError, 'puzzle'],
    [{ order: 'RRLU' }, RangeError, 'order'],
    [{ order: 'rdlu' }, RangeError, 'order'],
    [{ order: 'RDL' }, RangeError, 'order'],
    [{ order: ['R', 'D', 'L', 'U'] }, TypeError, 'order'],
    [{ goal_test: 'enqueue' }, RangeError, 'goal_test'],
    [{ goal_test: true }, TypeError, 'goal_test'],
  ])('refuses the options %j by name', (options, Refusal, named) => {
    expect(() => search('R.G', options)).toThrow(Refusal);
    expect(() => search('R.G', options)).toThrow(named);
  });

  test('refuses a bad board, and works afterwards', () => {
    expect(() => search(7)).toThrow(TypeError);
    expect(() => search('R..')).toThrow(BoardError);
    expect(() => search('000/000', { puzzle: 'ricochet' })).toThrow(
      expect.objectContaining({ code: 'wrong_puzzle' }),
    );
    expect(solve_ricochet('R.G')).toBe(1);
  });
});

test.each([
  [-1, RangeError],
  [2, RangeError],
  [0.5, RangeError],
  ['0', TypeError],
])('a trace has no state %j', (index, Refusal) => {
  expect(() => trace('R.G').state(index)).toThrow(Refusal);
});

test('a call before init() says what is missing', () => {
  const script = `import { trace } from 'bfs-puzzle';
    try { trace('R.G'); } catch (error) { console.log(error.message); }`;
  const printed = execFileSync(process.execPath, ['--input-type=module', '--eval', script]);
  expect(String(printed)).toContain('init()');
});
