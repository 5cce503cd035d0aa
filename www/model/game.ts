import { withSearch } from '../engine/search.ts';
import { answerOf, sameCell } from '../engine/setup.ts';
import type { Attempt, Piece, Setup } from '../engine/types.ts';
import type { TriedMove } from '../scene/moves.ts';
import type { Session } from './session.ts';

/** The reader moving the robot by hand. */
export class Game {
  /** The start, and where each move has led. */
  readonly trail: Piece[];
  /** Every move from here, legal or not; none once the goal is reached. */
  offers: Attempt[] = [];
  /** The least number of moves from here, or -1. */
  remaining = -1;
  last: TriedMove | undefined;
  hint: Attempt | undefined;
  askedForHint = false;
  showsBest = false;

  constructor(
    readonly session: Session,
    readonly board: Setup,
  ) {
    this.trail = [board.start as Piece];
    this.#arrive();
  }

  get piece(): Piece {
    return this.trail.at(-1) as Piece;
  }

  get moves(): number {
    return this.trail.length - 1;
  }

  /** Makes a move, or remembers why it is refused. */
  try(attempt: Attempt): void {
    const from = this.piece;
    if (!attempt.refusal) {
      this.trail.push(attempt.to);
      this.#arrive();
    }
    this.askedForHint = false;
    this.last = { from, attempt };
  }

  /** Takes back moves until only so many are left. */
  rewind(moves: number): void {
    this.trail.length = Math.max(0, moves) + 1;
    this.#arrive();
  }

  giveHint(): void {
    this.askedForHint = true;
    this.last = undefined;
    if (this.remaining <= 0) return;
    const next = withSearch(this.#fromHere(), this.session.options, (search) =>
      search.piece(search.solution()[1] as number),
    );
    this.hint = this.offers.find(
      ({ to, refusal }) => !refusal && to.pose === next.pose && sameCell(to.cell, next.cell),
    );
  }

  #fromHere(): Setup {
    return { ...this.board, start: this.piece };
  }

  #arrive(): void {
    this.remaining = answerOf(this.#fromHere());
    this.offers = this.remaining === 0 ? [] : (this.session.search?.attemptsFrom(this.piece) ?? []);
    this.last = undefined;
    this.hint = undefined;
    this.askedForHint = false;
  }
}
