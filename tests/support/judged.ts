// Boards of every puzzle, as its judge passes them.
import { randomRows } from './random.ts';

/** The examples of the puzzles that are read only by name. */
export const EXAMPLES = [
  ['raceway', '000/000/000', 900],
  ['raceway', '0010/0000/0101/1000', 2100],
  ['raceway', '000000/011110/001000/100101/010001/000000', 3200],
  ['islands', 'X591X/X1X5X/X231X/1XXX1', [1, 1, 27]],
  ['islands', 'XXX/XXX/XXX', [-1]],
  ['oranges', '211/110/011', 4],
  ['oranges', '211/011/101', -1],
  ['oranges', '02', 0],
  ['oranges', '0', 0],
  ['oranges', '1', -1],
  ['diagonal', '01/10', 2],
  ['diagonal', '000/110/110', 4],
  ['diagonal', '100/110/110', -1],
  ['diagonal', '0', 1],
] as const;

/** The judge's shape, where the board has one. */
export function judged(puzzle: string, rows: string[]): string[] | number[][] {
  const isNumbers = puzzle !== 'islands' && /^\d+$/.test(rows.join(''));
  return isNumbers ? rows.map((row) => [...row].map(Number)) : rows;
}

/** For each of those puzzles, its wall, and then its other cells as often as each is to come. */
const CELLS: Record<string, string> = {
  raceway: '10',
  islands: 'X123456789',
  oranges: `02${'1'.repeat(99)}`,
  diagonal: '10',
};

/** `randomRows` for any puzzle. Those above get Game Map's walls. */
export const anyRows: typeof randomRows = (random, puzzle, ...shape) => {
  const [wall, ...open] = CELLS[puzzle] ?? '';
  if (!wall) return randomRows(random, puzzle, ...shape);
  return randomRows(random, 'maze', ...shape).map((row) =>
    row.replace(/./g, (cell) => (cell === '0' ? wall : (random.pick(open) as string))),
  );
};
