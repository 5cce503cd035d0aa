// One puzzle's boards, as a value. Each function gives the desk after one thing that can happen.
import { sameSetup } from '../engine/setup.ts';
import { samePiece } from '../engine/spec.ts';
import type { Piece, Setup } from '../generated/types.ts';

/**
 * `given` by us (an example, a new puzzle, a counterexample), `brought` by the user (a paste, a
 * link, a script), or `drawn` by editing the board before it.
 */
export const SOURCES = ['given', 'brought', 'drawn'] as const;
export type Source = (typeof SOURCES)[number];

/** A board with the game in hand on it. */
export interface Work {
  readonly setup: Setup;
  readonly source: Source;
  /** Where each move of the game has led. */
  readonly trail: readonly Piece[];
}

/** Every list has the nearest first. */
export interface Desk {
  readonly present: Work;
  readonly undo: readonly Work[];
  readonly redo: readonly Work[];
  /** The user's own boards, and their last game, that something has displaced. */
  readonly kept: readonly Work[];
}

export type Direction = 'undo' | 'redo';

/** Undo forgets its oldest boards beyond either of these. */
const UNDO_BOARDS = 500;
const UNDO_CELLS = 2 ** 26;
const KEPT_BOARDS = 12;

export function deskWith(present: Work): Desk {
  return { present, undo: [], redo: [], kept: [] };
}

export function isOwn({ source }: Work): boolean {
  return source !== 'given';
}

export function edited(desk: Desk, setup: Setup): Desk {
  if (sameSetup(setup, desk.present.setup)) return desk;
  return advanced(desk, { setup, source: 'drawn', trail: [] });
}

/** A board that the desk already has comes with its game, and stays the user's own if it was. */
export function loaded(desk: Desk, work: Work): Desk {
  const { present, kept } = desk;
  const isIt = (known: Work): boolean =>
    known === work || (!kept.includes(work) && sameSetup(known.setup, work.setup));
  if (isIt(present)) return { ...desk, present: { ...present, setup: work.setup } };
  const known = kept.find(isIt) ?? work;
  const arriving: Work = { ...known, source: isOwn(known) ? 'brought' : work.source };
  return keeping(advanced(desk, arriving), [present]);
}

export function travelled(desk: Desk, direction: Direction): Desk {
  const { present } = desk;
  const [next, ...rest] = desk[direction];
  if (!next) return desk;
  const back = direction === 'undo' ? 'redo' : 'undo';
  const later = direction === 'undo' ? present : next;
  const moved = { ...desk, present: next, [direction]: rest, [back]: [present, ...desk[back]] };
  // Crossing from one board to another displaces the first, which stepping through edits does not.
  return keeping(moved, later.source === 'drawn' ? [] : [present]);
}

export function played(desk: Desk, trail: readonly Piece[]): Desk {
  return { ...desk, present: { ...desk.present, trail } };
}

/** Keeps another tab's board and those that it has kept, behind the one that this tab kept last. */
export function merged(desk: Desk, other: Desk): Desk {
  const isNew = (work: Work): boolean => !desk.undo.some((own) => sameWork(own, work));
  return keeping(desk, [...desk.kept.slice(0, 1), other.present, ...other.kept.filter(isNew)]);
}

function advanced(desk: Desk, present: Work): Desk {
  let cells = 0;
  const fits = ({ setup }: Work): boolean => {
    cells += setup.walls.length;
    return cells <= UNDO_CELLS;
  };
  const undo = [desk.present, ...desk.undo].slice(0, UNDO_BOARDS).filter(fits);
  return { ...desk, present, undo, redo: [] };
}

function keeping(desk: Desk, displaced: readonly Work[]): Desk {
  const others = [...displaced, ...desk.kept].filter(
    (work, index, all) =>
      !sameWork(work, desk.present) && all.findIndex((own) => sameWork(own, work)) === index,
  );
  // One game only, so that playing puzzle after puzzle pushes no drawing out.
  const game = others.find((work) => !isOwn(work) && work.trail.length > 0);
  const drawings = others.filter(isOwn).slice(0, KEPT_BOARDS);
  return { ...desk, kept: others.filter((work) => work === game || drawings.includes(work)) };
}

function sameWork(a: Work, b: Work): boolean {
  const sameGame =
    a.trail.length === b.trail.length && a.trail.every((piece, i) => samePiece(piece, b.trail[i]));
  return sameGame && sameSetup(a.setup, b.setup);
}
