import { leastMoves } from '../engine/edit.ts';
import { attemptsFrom } from '../engine/moves.ts';
import { withSearch } from '../engine/search.ts';
import { isPlayable, samePiece, specOf } from '../engine/spec.ts';
import type { TriedMove } from '../engine/timeline.ts';
import type { Attempt, Piece, Setup } from '../generated/types.ts';
import { memo } from './memo.ts';
import { Owner } from './owner.ts';
import type { Help } from './plays.ts';
import type { Session } from './session.ts';
import type { Workspace } from './workspace.ts';

/** What came of the player's last turn. It holds until the board or the trail changes. */
interface Reply {
  last?: TriedMove;
  askedForHint?: boolean;
  /** Where the best move leads. */
  hint?: Piece | undefined;
}

/** A game as it stands. */
export interface Position extends Reply {
  /** The start, and where each move has led. */
  route: Piece[];
  piece: Piece;
  moves: number;
  /** Every move from here, legal or not. */
  attempts: Attempt[];
  /** The least number of moves from here, and from the start, or -1. */
  remaining: number;
  best: number;
  isWon: boolean;
  showsBest: boolean;
  help: Help | undefined;
  /** Whether there was help of any kind. */
  wasHinted: boolean;
}

interface State {
  reply?: Reply;
  replyTo?: { setup: Setup | undefined; trail: Trail };
  /** The board whose best number of moves has been asked for. */
  revealed?: Setup | undefined;
}

type Trail = readonly Piece[];

const NO_MOVES: Trail = [];

/** The reader moving the robot by hand. The moves made, and the help had, belong to the workspace. */
export class Game extends Owner<State> {
  readonly #bestOn = memo(leastMoves);
  readonly #standing = memo((setup: Setup, trail: Trail, order: string) => {
    const route = [setup.start as Piece, ...trail];
    const piece = route.at(-1) as Piece;
    const remaining = leastMoves({ ...setup, start: piece });
    const attempts = attemptsFrom(setup, order, piece);
    return { route, piece, moves: trail.length, attempts, remaining, isWon: remaining === 0 };
  });

  constructor(
    private readonly workspace: Workspace,
    private readonly session: Session,
  ) {
    super(session.changes, {});
  }

  /** There is none without a whole board of a puzzle that can be played. */
  get position(): Position | undefined {
    const { setup, play } = this.workspace;
    const { reply, replyTo, revealed } = this.state;
    if (!setup || setup !== this.session.board || !isPlayable(specOf(setup))) return undefined;
    const trail = this.#trail;
    return {
      ...this.#standing(setup, trail, this.session.state.options.order),
      ...(replyTo?.setup === setup && replyTo.trail === trail && reply),
      best: this.#bestOn(setup),
      showsBest: revealed === setup,
      help: play?.help,
      wasHinted: play?.help !== undefined,
    };
  }

  /** Makes a move, or remembers why it is refused. */
  try(attempt: Attempt): void {
    const { position } = this;
    if (!position || position.isWon) return;
    const trail = attempt.refusal ? undefined : [...position.route.slice(1), attempt.to];
    this.#reply({ last: { from: position.piece, attempt } }, trail);
  }

  undo(): void {
    this.#reply({}, this.position?.route.slice(1, -1));
  }

  /** After a win it is a new game, with no help yet. */
  restart(): void {
    const { play } = this.workspace;
    this.changes.make(() => {
      if (play?.isWon) this.workspace.changePlay({ help: undefined, round: play.round + 1 });
      this.#reply({}, []);
    });
  }

  /** Help that comes after the win takes nothing from it. */
  countHelp(help: Help): void {
    const { play } = this.workspace;
    if (!play?.isWon && !play?.help) this.workspace.changePlay({ help });
  }

  giveHint(): void {
    const { position } = this;
    const { setup, options } = this.session.state;
    if (!position || !setup) return;
    const hint = withSearch({ ...setup, start: position.piece }, options, (search) => {
      const next = search.arrival?.path[1];
      return next === undefined ? undefined : search.entries.piece(next);
    });
    this.changes.make(() => {
      this.countHelp('hint');
      this.#reply({ askedForHint: true, hint });
    });
  }

  revealBest(): void {
    this.set({ revealed: this.session.board });
  }

  get #trail(): Trail {
    const trail = this.workspace.play?.trail;
    return trail?.length ? trail : NO_MOVES;
  }

  #reply(reply: Reply, trail?: Trail): void {
    const { workspace, session } = this;
    const { setup } = workspace;
    this.changes.make(() => {
      if (trail && setup && this.position) {
        const { isWon } = this.#standing(setup, trail, session.state.options.order);
        workspace.changePlay({ trail, isWon });
      }
      this.set({ reply, replyTo: { setup, trail: this.#trail } });
    });
  }
}

export function isHinted({ hint }: Position, { to, refusal }: Attempt): boolean {
  return !refusal && samePiece(to, hint);
}

/** Three for the best, two for coming near it, and one less after help. */
export function starsFor({
  moves,
  best,
  wasHinted,
}: Pick<Position, 'moves' | 'best' | 'wasHinted'>): number {
  const earned = moves === best ? 3 : moves <= best + Math.max(2, best / 4) ? 2 : 1;
  return Math.max(1, earned - Number(wasHinted));
}

export const asStars = (stars: number): string => '★'.repeat(stars).padEnd(3, '☆');
