// One plain sentence for each thing that happens.
import type { Search } from '../engine/search.ts';
import { cellsOf, covers, kindOf, sameCell } from '../engine/setup.ts';
import type { Attempt, Cell, Piece, Setup } from '../engine/types.ts';
import type { Lang } from '../i18n/lang.ts';
import { searchWords } from '../i18n/search.ts';
import type { Game } from './game.ts';
import type { Moment } from './moment.ts';

export class Narrator {
  readonly words: (typeof searchWords)['en'];

  constructor(
    readonly setup: Setup,
    lang: Lang,
    /** What the first row and column are called: 0 or 1. */
    readonly origin: number,
  ) {
    this.words = searchWords[lang];
  }

  cell({ row, col }: Cell): string {
    return `(${row + this.origin}, ${col + this.origin})`;
  }

  state({ cell, pose }: Piece): string {
    return `${this.cell(cell)} ${this.words.puzzles[this.setup.puzzle].poses[pose]}`.trim();
  }

  /** What is on a cell. */
  contents(cell: Cell): string {
    const { setup, words } = this;
    if (covers(kindOf(setup), setup.start, cell)) return words.cells.start;
    const isWall = setup.walls[cell.row * setup.cols + cell.col];
    if (sameCell(setup.goal, cell))
      return isWall ? `${words.cells.goal}, ${words.cells.wall}` : words.cells.goal;
    return isWall ? words.cells.wall : words.cells.free;
  }

  /** The board in a sentence, for those who cannot see it. */
  board(): string {
    const { setup, words } = this;
    const start = setup.start
      ? cellsOf(kindOf(setup), setup.start).map((cell) => this.cell(cell))
      : [];
    const goal = setup.goal ? this.cell(setup.goal) : words.none;
    return words.board(
      words.puzzles[setup.puzzle].name,
      setup.rows,
      setup.cols,
      start.join(', ') || words.none,
      goal,
    );
  }

  moment(search: Search, moment: Moment): string {
    const { words } = this;
    const { current, tried, grain } = moment;
    if (moment.ended) {
      if (search.goal < 0) return words.exhausted(search.length);
      return words.ended[search.options.goalTest](search.depth(search.goal));
    }
    if (current < 0) return words.start(this.state(search.piece(0)));
    const [from, depth] = [search.piece(current), search.depth(current)];
    if (grain === 'depth' && search.depthStarts[depth + 1] === moment.step) {
      return words.depthDone(depth, moment.visited - moment.step);
    }
    if (grain !== 'move') {
      return words.expanded(this.state(from), depth, tried.filter((move) => move.is_new).length);
    }
    const last = tried.at(-1);
    if (!last) return words.dequeued(this.state(from), depth);
    if (last.entry === undefined) return this.refusal(from, last.attempt);
    const verdict = (last.is_new ? words.isNew : words.wasVisited)(search.depth(last.entry));
    return `${this.#move(from, last.attempt)}: ${verdict}.`;
  }

  /** A move by its direction alone, as on a button. */
  moveName({ move, turn }: Attempt): string {
    const name = this.words.moves[move];
    return turn ? this.words.about(name, this.cell(turn.pivot)) : name;
  }

  refusal(from: Piece, attempt: Attempt): string {
    const { refusal = 'cannot_move', blocker = from.cell } = attempt;
    const why = this.words.refusals[refusal](this.cell(blocker));
    const sentence = attempt.turn ? this.words.cannotTurn : this.words.cannotGo;
    return `${sentence(this.state(from), this.moveName(attempt))}: ${why}.`;
  }

  game(game: Game, best: number): string {
    const words = this.words.game;
    const { last, hint, remaining } = game;
    if (remaining === 0)
      return game.moves === best ? words.perfect(best) : words.won(game.moves, best);
    if (last?.attempt.refusal) return this.refusal(last.from, last.attempt);
    if (game.askedForHint && hint) return words.hint(this.moveName(hint));
    if (remaining < 0 && (game.askedForHint || game.moves > 0))
      return best < 0 ? words.unsolvable : words.stuck;
    return last ? `${this.#move(last.from, last.attempt)}.` : words.begin;
  }

  #move(from: Piece, attempt: Attempt): string {
    const { words } = this;
    const { go } = words.puzzles[this.setup.puzzle];
    const sentence = attempt.turn ? words.turns : attempt.passes_goal ? words.passesGoal : go;
    return sentence(this.state(from), this.moveName(attempt), this.state(attempt.to));
  }
}
