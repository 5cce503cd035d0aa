// Questions about a setup.
import * as wasm from '#wasm';
import { BoardError, orBoardError } from './error.ts';
import type { Cell, Kind, Piece, PuzzleName, Setup } from './types.ts';

export const MAX_SIDE = 1024;

let known: Kind[] | undefined;

export function kinds(): Kind[] {
  known ??= wasm.kinds();
  return known;
}

export function isPuzzleName(name: unknown): name is PuzzleName {
  return kinds().some((kind) => kind.name === name);
}

export function kindOf({ puzzle }: { puzzle: PuzzleName }): Kind {
  return kinds().find((kind) => kind.name === puzzle) as Kind;
}

/** The one or two cells under the robot, top or left first. */
export function cellsOf(kind: Kind, { cell, pose }: Piece): [Cell] | [Cell, Cell] {
  const { row, col } = kind.poses[pose] as Cell;
  return row || col ? [cell, { row: cell.row + row, col: cell.col + col }] : [cell];
}

export function sameCell(a: Cell | undefined, b: Cell | undefined): boolean {
  return a?.row === b?.row && a?.col === b?.col;
}

export function covers(kind: Kind, piece: Piece | undefined, cell: Cell | undefined): boolean {
  return piece !== undefined && cellsOf(kind, piece).some((own) => sameCell(own, cell));
}

export function sameSetup(a: Setup, b: Setup | undefined): boolean {
  if (a === b) return true;
  if (a.puzzle !== b?.puzzle || a.rows !== b.rows || a.cols !== b.cols) return false;
  if (!sameCell(a.goal, b.goal) || !sameCell(a.start?.cell, b.start?.cell)) return false;
  const [ours, theirs] = [a.walls, b.walls];
  for (let i = 0; i < ours.length; i++) if (ours[i] !== theirs[i]) return false;
  return a.start?.pose === b.start?.pose;
}

/** Whether board text can express a setup that came from somewhere else. Not in the widget. */
export function isWritable(setup: Setup): boolean {
  return wasm.is_writable(setup);
}

export function canonicalRows(setup: Setup): string[] {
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

/** The least number of moves on a whole board, or -1. */
export function answerOf(setup: Setup): number {
  return orBoardError(() => wasm.answer(setup));
}
