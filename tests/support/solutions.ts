// What the listings in the code panel must print, according to the core.
import { readFileSync } from 'node:fs';
import { listing } from '../../www/code/listing.ts';
import { readBoard } from '../../www/engine/read.ts';
import { withSearch } from '../../www/engine/search.ts';
import { PUZZLE_NAMES } from '../../www/generated/types.ts';
import { hasIntegers } from './judge.ts';
import { randomRows, seeded } from './random.ts';

export const PUZZLES = [...PUZZLE_NAMES];

/** The shared cases and random boards, less those with a start or goal of their own. */
export function judgeBoards(puzzle) {
  const random = seeded(4);
  const cases = JSON.parse(readFileSync('tests/cases/boards.json', 'utf8'));
  const shared = cases.filter((board) => board.puzzle === puzzle).map(({ rows }) => rows);
  const made = Array.from({ length: 60 }, () =>
    randomRows(
      random,
      puzzle,
      1 + random.below(9),
      (puzzle === 'lever' ? 3 : 2) + random.below(8),
      0.3 * random.next(),
    ),
  );
  return [...shared, ...made].filter((rows) => !hasIntegers(puzzle) || !/[RG]/.test(rows.join('')));
}

/** A listing with its print statement switched on, as a reader would do it. */
export function printingListing(puzzle, language, settings) {
  const { text } = listing(puzzle, language, settings);
  // The lines that continue a statement are indented.
  return text.replace(/(?:#|\/\/) (?=print|console|System| )/g, '');
}

/** A line for each state that leaves the queue, then the answer. */
export function expectedOutput(puzzle, rows, { order, goalTest, origin }) {
  return withSearch(readBoard(rows, puzzle), { order, goalTest }, (search) => {
    const visits = Array.from({ length: search.steps }, (_, step) => {
      const entry = search.taken(step);
      const { cell, layer } = search.entries.piece(entry);
      const rest = ['block', 'lever', 'raceway'].includes(puzzle) ? [layer] : [];
      return [cell.row + origin, cell.col + origin, ...rest, search.ownCount(entry)].join(' ');
    });
    return [...visits, String(search.answer)];
  });
}
