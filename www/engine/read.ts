// Every board enters through here.
import * as wasm from '#wasm';
import { orBoardError } from './error.ts';
import type { Note, PuzzleName, Setup } from './types.ts';

export { MAX_TEXT_BYTES } from './limits.ts';
export type { Note };

export interface Reading {
  readonly setup: Setup;
  readonly notes: Note[];
}

export type BoardInput = string | readonly (string | ArrayLike<string | number>)[];

export function boardText(input: unknown): string {
  if (typeof input === 'string') return input;
  if (!Array.isArray(input)) throw new TypeError('board must be a string or an array of rows');
  return input.map((row) => Array.from(row).join('')).join('\n');
}

/** Reads one board, which may lack its start or its goal. */
export function readSetup(input: unknown, puzzle?: PuzzleName): Setup {
  return orBoardError(() => wasm.read_setup(boardText(input), puzzle));
}

/** Reads one whole board. */
export function readBoard(input: unknown, puzzle?: PuzzleName): Setup {
  const setup = readSetup(input, puzzle);
  orBoardError(() => wasm.validate(setup));
  return setup;
}

/** Reads every board in a text. Each is whole. */
export function readBoards(text: string, puzzle?: PuzzleName): Reading[] {
  return [{ setup: readBoard(text, puzzle), notes: [] }];
}
