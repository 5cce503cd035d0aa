// A board from its canonical rows alone, without the forgiving reader.
import * as wasm from '#wasm';
import type { PuzzleName, Setup } from '../generated/types.ts';
import { BoardError } from './error.ts';

/** `input` is the rows, or one text with `/` between them. */
export function fromCanonical(input: unknown, puzzle: PuzzleName | undefined): Setup | BoardError {
  const rows = (Array.isArray(input) ? input.join('/') : `${input}`).trim().split('/');
  const width = rows[0]?.length ?? 0;
  const isEven = puzzle && rows.every((row) => row.length === width);
  const setup = isEven && wasm.from_cells(puzzle, new TextEncoder().encode(rows.join('')), width);
  return setup || new BoardError({ code: 'unknown_character' });
}
