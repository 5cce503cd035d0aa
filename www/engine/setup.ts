// Questions about a setup: a board that may lack a mark. It is never changed; an edit makes a new one.
import * as wasm from '#wasm';
import type { Answer, Cell, Setup } from '../generated/types.ts';
import { BoardError, orBoardError } from './error.ts';
import { type Board, rowsOfLettered } from './lettered.ts';
import { sameCell, samePiece } from './spec.ts';

/** Up to this many cells, a whole search or a link is made well within a frame. */
const SMALL_BOARD = 200 * 200;

export function isSmall({ tiles }: Board): boolean {
  return tiles.length <= SMALL_BOARD;
}

export function isWall({ puzzle, tiles, cols }: Board, { row, col }: Cell): boolean {
  return puzzle !== 'any' && tiles[row * cols + col] === 1;
}

export function goalOf({ marks }: Board): Cell | undefined {
  return marks[0];
}

export function sameSetup(a: Setup, b: Setup | undefined): boolean {
  if (a === b) return true;
  if (a.puzzle !== b?.puzzle || a.rows !== b.rows || a.cols !== b.cols) return false;
  if (!samePiece(a.start, b.start) || a.marks.some((cell, i) => !sameCell(cell, b.marks[i])))
    return false;
  const ours = a.tiles;
  const theirs = b.tiles;
  for (let i = 0; i < ours.length; i++) if (ours[i] !== theirs[i]) return false;
  return true;
}

export function canonicalRows(setup: Board): string[] {
  if (setup.puzzle === 'any') return rowsOfLettered(setup);
  return new TextDecoder().decode(wasm.setup_text(setup)).split('\n');
}

/** What keeps a setup from being a whole board. */
export function problemOf(setup: Setup): BoardError | undefined {
  try {
    orBoardError(() => wasm.validate(setup));
    return undefined;
  } catch (error) {
    if (error instanceof BoardError) return error;
    throw error;
  }
}

/** The judge's answer on a whole board. */
export function answerOf(setup: Setup): Answer {
  return orBoardError(() => wasm.answer(setup));
}
