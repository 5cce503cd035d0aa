// Says which puzzle a board was taken for, where its cells are another's too.
import { lookalikes } from '../www/engine/read.ts';
import type { PuzzleName } from '../www/generated/types.ts';
import { WORDS } from '../www/generated/words.ts';

/** Nothing where no other puzzle has the same cells. */
export function lookalikeNotes(puzzle: PuzzleName): string[] {
  return lookalikes(puzzle).map(
    (other) =>
      `Read as ${WORDS[puzzle].en.name}. For ${WORDS[other].en.name}, add --puzzle ${other}.`,
  );
}

/** Prints those notes once each, unless the user has named the puzzle. */
export function noteLookalikes(asked: PuzzleName | undefined, read: PuzzleName[]): void {
  for (const note of asked ? [] : [...new Set(read)].flatMap(lookalikeNotes)) {
    console.error(`note: ${note}`);
  }
}
