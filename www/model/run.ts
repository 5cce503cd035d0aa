// All that is shown of a solution's run. It holds none of the code.
import type { Board } from '../engine/lettered.ts';
import { attemptsFrom } from '../engine/moves.ts';
import { DEFAULT_OPTIONS } from '../engine/search.ts';
import { isWall } from '../engine/setup.ts';
import { cellsOf, sameCell, specOf } from '../engine/spec.ts';
import type { TriedMove } from '../engine/timeline.ts';
import type {
  Answer,
  Attempt,
  Cell,
  Divergence,
  Entry,
  Footprint,
  Piece,
  Setup,
  Take,
} from '../generated/types.ts';

/** `threw` is a crash while a state was in hand, and `threw_later` any other. */
export const ENDINGS = ['returned', 'returned_other', 'threw', 'timed_out', 'threw_later'] as const;

export interface Run<On extends Board = Setup> {
  readonly setup: On;
  readonly ending: (typeof ENDINGS)[number];
  /** What was returned, where `ending` is `returned`. */
  readonly answer: Answer;
  /** How the solution writes a place: from 0 or 1, the column first, and with both of its cells. */
  readonly origin: number;
  readonly isSwapped: boolean;
  readonly namesBothCells: boolean;
  readonly isCut: boolean;
  readonly entries: readonly Entry[];
  readonly takes: readonly Take[];
  readonly divergence?: Divergence | undefined;
}

export function hasRules(run: Run<Board>): run is Run {
  return run.setup.puzzle !== 'any';
}

/** Whether its entries held the solution's own counts. Otherwise only their depths are known. */
export function hasCounts({ entries }: Run<Board>): boolean {
  return entries.every(({ count }) => count !== undefined);
}

/** Whether it is a modelled mistake's, which has no code and so no lines. */
export function isModelled({ entries }: Run<Board>): boolean {
  return entries.every(({ line }) => line === 0);
}

export function pieceOf({ cells: [cell], layer }: Footprint): Piece {
  return { cell, layer };
}

export function keyOf({ cell, layer }: Piece): string {
  return `${cell.row} ${cell.col} ${layer}`;
}

/** One cell or two, as `shortest_path` gives them. */
export function cellsIn({ cells: [first, last] }: Footprint): Cell[] {
  return sameCell(first, last) ? [first] : [first, last];
}

export function isOnBoard({ rows, cols }: Board, { row, col }: Cell): boolean {
  return row >= 0 && row < rows && col >= 0 && col < cols;
}

function isOn(setup: Board, piece: Piece, { cells }: Footprint): boolean {
  const covered = cellsOf(specOf(setup), piece);
  return sameCell(covered[0], cells[0]) && sameCell(covered.at(-1), cells[1]);
}

/** Whether its cells lie as the robot's do. */
export function isWhole(setup: Board, state: Footprint): boolean {
  return isOn(setup, pieceOf(state), state);
}

/** The moves that the rules try from a state: none where the robot cannot stand. */
export function attemptsAt(setup: Setup, from: Footprint): Attempt[] {
  const canStand = from.cells.every((cell) => isOnBoard(setup, cell) && !isWall(setup, cell));
  return canStand && isWhole(setup, from)
    ? attemptsFrom(setup, DEFAULT_OPTIONS.order, pieceOf(from))
    : [];
}

/** The move, legal or refused, that the rules have for one of the solution's steps. */
export function attemptBetween(setup: Setup, from: Footprint, to: Footprint): Attempt | undefined {
  return attemptsAt(setup, from).find((attempt) => isOn(setup, attempt.to, to));
}

/** The step at which there is something to point at: the divergence, or else the crash. */
export function stepOfNote({ divergence, ending, takes }: Run<Board>): number | undefined {
  return divergence?.step ?? (ending === 'threw' ? takes.length : undefined);
}

/** A step that the rules have no move for is drawn as a refused one. Without rules, none is. */
export function moveBetween(setup: Board, from: Footprint, to: Footprint): TriedMove {
  const made = { move: 'right', to: pieceOf(to), cost: 1, passes_goal: false } as const;
  const attempt: Attempt =
    setup.puzzle === 'any'
      ? made
      : (attemptBetween(setup, from, to) ?? { ...made, refusal: 'cannot_move' });
  return { from: pieceOf(from), attempt };
}

/** The move that was wrongly made or missed. A missed one is legal, but is drawn as a fault too. */
export function wrongMove({ setup, divergence }: Run<Board>): TriedMove | undefined {
  const { kind = '', from, to } = divergence ?? {};
  if (!/_(move|arrival)$/.test(kind) || !from || !to) return undefined;
  const move = moveBetween(setup, from, to);
  return { ...move, attempt: { ...move.attempt, refusal: move.attempt.refusal ?? 'cannot_move' } };
}
