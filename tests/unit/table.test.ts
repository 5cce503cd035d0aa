import { beforeAll, expect, test, vi } from 'vitest';
import { readBoard } from '../../www/engine/read.ts';
import { withSearch } from '../../www/engine/search.ts';
import { specOf } from '../../www/engine/spec.ts';
import { Table } from '../../www/engine/table.ts';
import { PUZZLE_NAMES } from '../../www/generated/types.ts';
import { init } from '../../www/index.ts';
import { anyRows, judged } from '../support/judged.ts';
import { seeded } from '../support/random.ts';

vi.mock('../../www/engine/read.ts', { spy: true });

beforeAll(init);

const outcome = (work) => {
  try {
    return work();
  } catch (error) {
    return error.code ?? error;
  }
};

test.each(PUZZLE_NAMES)('a table of %s is the search of what the reader reads', (puzzle) => {
  const random = seeded(16);
  let unread = 0;
  for (let round = 0; round < 300; round++) {
    const [height, width] = [1 + random.below(12), 3 + random.below(12)];
    const rows = anyRows(random, puzzle, height, width, random.pick([0, 0.15, 0.3]));
    const board = judged(puzzle, rows);
    const named = random.pick([puzzle, undefined]);
    const options = {
      order: random.pick(['RDLU', 'ULDR', 'LRUD']),
      goalTest: random.pick(['dequeue', 'discovery']),
    };
    const expected = outcome(() =>
      withSearch(readBoard(board, named), options, (search) => ({
        puzzle: search.setup.puzzle,
        answer: search.answer,
        entries: [...search.entries.parents.subarray(0, search.entries.length)].map(
          (parent, at) => [search.entries.piece(at), search.depth(at), parent],
        ),
      })),
    );
    readBoard.mockClear();
    const found = outcome(() => {
      const table = new Table(board, named, options);
      const { has_costs, unit } = specOf(table);
      const entries = [...table.parents].map((parent, at) => [
        table.piece(at),
        // A timeline's depth is the cost, in units, where moves have one.
        has_costs ? table.cost(at) / unit : table.depth(at),
        parent,
      ]);
      return { puzzle: table.puzzle, answer: table.answer, entries };
    });
    expect(found, rows.join('/')).toEqual(expected);
    if (readBoard.mock.calls.length === 0) unread++;
  }
  expect(unread).toBeGreaterThan(100);
});

test('a board of nothing but marks is recognised as the reader does', () => {
  for (const board of [['RG'], ['G', 'R'], ['SLE']]) {
    const table = new Table(board, undefined, { order: 'RDLU', goalTest: 'dequeue' });
    expect(table.puzzle).toBe(readBoard(board).puzzle);
  }
});
