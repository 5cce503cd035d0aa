import { DEFAULT_OPTIONS, withSearch } from '../../engine/search.ts';
import { answerOf, isWall } from '../../engine/setup.ts';
import { sameCell } from '../../engine/spec.ts';
import type { Moment, Timeline } from '../../engine/timeline.ts';
import type { Cell, Divergence, Entry, Piece, State } from '../../generated/types.ts';
import type { Lang } from '../../i18n/lang.ts';
import { type ReplayWords, replayWords } from '../../i18n/replay.ts';
import { Narrator } from '../../model/narrate.ts';
import type { Grain } from '../../model/place.ts';
import {
  attemptBetween,
  attemptsAt,
  isOnBoard,
  isWhole,
  pieceOf,
  type Run,
  stepOfNote,
} from '../../model/run.ts';

const sameState = (a: State, b: State): boolean =>
  a.layer === b.layer && a.cells.every((cell, end) => sameCell(cell, b.cells[end]));

/** Tells what a solution did, in its own coordinates. */
export class RunNarrator extends Narrator {
  readonly #own: ReplayWords;

  constructor(
    readonly run: Run,
    lang: Lang,
  ) {
    super(run.setup, lang, run.origin);
    this.#own = replayWords[lang];
  }

  override cell({ row, col }: Cell): string {
    return super.cell(this.run.isSwapped ? { row: col, col: row } : { row, col });
  }

  override moment(_: Timeline, moment: Moment, grain: Grain): string {
    const { takes, entries } = this.run;
    if (moment.ended) return this.ending;
    if (isAtNote(this.run, moment)) return this.note as string;
    if (moment.current < 0)
      return this.#own.begins(this.#entry(0).line, this.#place(this.#entry(0).state));
    const last = this.#entry(moment.visited - 1);
    const begun = takes[moment.step]?.entry === moment.current ? moment.step + 1 : moment.step;
    if (grain === 'move' && last.step === begun) {
      return this.#own.queues(last.line, this.#place(last.state), this.count(last.depth));
    }
    const { state, depth } = entries[moment.current] as Entry;
    const queued = grain === 'move' ? undefined : moment.tried.length;
    return this.#own.takes(
      takes[begun - 1]?.line ?? 0,
      this.#place(state),
      this.count(depth),
      queued,
    );
  }

  /** The first wrong step, or else where it crashed. */
  get note(): string | undefined {
    const { divergence, ending } = this.run;
    return divergence ? this.#divergence(divergence) : ending === 'threw' ? this.crash : undefined;
  }

  get crash(): string {
    const { state, parent, line } = this.#entry(this.run.takes.at(-1)?.entry ?? 0);
    const source = parent < 0 ? undefined : { line, state: this.#place(this.#entry(parent).state) };
    return this.#own.crash(this.#place(state), source);
  }

  get ending(): string {
    const { ending, answer, isCut, setup } = this.run;
    const words = this.#own.endings;
    const said = ending === 'returned' ? words.returned(answer, answerOf(setup)) : words[ending];
    return isCut && ending !== 'timed_out' ? `${words.cut} ${said}` : said;
  }

  #divergence({ kind, from, to, line, step, gate }: Divergence): string {
    const { setup, takes, entries } = this.run;
    const words = this.#own.divergences;
    const [source, target] = [from, to].map((it) => (it ? this.#place(it) : '')) as [
      string,
      string,
    ];
    const own = entries.filter(({ state }) => to && sameState(state, to));
    const depth = this.count(this.#entry(takes[step - 1]?.entry ?? 0).depth);
    switch (kind) {
      case 'wrong_start':
        return words.wrong_start(
          line,
          target,
          step === 0 ? this.state(setup.start as Piece) : undefined,
        );
      case 'illegal_move':
        return words.illegal_move(
          line,
          source,
          target,
          from && to ? this.#objection(from, to) : '',
        );
      case 'missed_move': {
        const attempt = from && to && attemptBetween(setup, from, to);
        const sentence = words.missed_move(
          source,
          target,
          attempt ? this.moveName(attempt) : '',
          !!attempt?.turn,
        );
        return gate ? `${sentence} ${this.#own.gate(gate)}` : sentence;
      }
      case 'out_of_order': {
        const nearest = own.reduce((least, it) => Math.min(least, it.depth), this.#rightDepth(to));
        return words.out_of_order(line, source, depth, target, this.count(nearest));
      }
      case 'repeated_state':
        return words.repeated_state(line, target, own.length);
      case 'passed_goal':
        return words.passed_goal(line, source, depth);
      case 'stopped_early':
        return words.stopped_early(line, source);
      case 'wrong_count':
        return words.wrong_count(line, answerOf(setup));
    }
  }

  #rightDepth(state: State | undefined): number {
    return withSearch(this.run.setup, DEFAULT_OPTIONS, (search) => {
      const entry =
        state && isOnBoard(this.run.setup, state.cells[0]) ? search.entryOf(pieceOf(state)) : -1;
      return entry < 0 ? Number.POSITIVE_INFINITY : search.depth(entry);
    });
  }

  /** Why the rules have no such move. */
  #objection(from: State, to: State): string {
    const { setup } = this.run;
    const words = this.#own.objections;
    const wall = to.cells.find((cell) => isOnBoard(setup, cell) && isWall(setup, cell));
    const { refusal, blocker } = attemptBetween(setup, from, to) ?? {};
    if (refusal === 'swept_wall' && blocker) return words.swept(this.cell(blocker));
    if (!to.cells.every((cell) => isOnBoard(setup, cell))) return words.offBoard;
    if (wall) return words.wall(this.cell(wall));
    if (!isWhole(setup, to)) return words.apart;
    const way = ({ row, col }: Cell) =>
      `${Math.sign(row - from.cells[0].row)} ${Math.sign(col - from.cells[0].col)}`;
    const alike = attemptsAt(setup, from).find(
      (it) =>
        !it.refusal && !it.turn && it.to.pose === to.layer && way(it.to.cell) === way(to.cells[0]),
    );
    return alike ? words.endsElsewhere(this.moveName(alike), this.state(alike.to)) : words.noMove;
  }

  #place(state: State): string {
    const namesBoth = this.run.namesBothCells || !isWhole(this.run.setup, state);
    return namesBoth
      ? state.cells.map((cell) => this.cell(cell)).join('–')
      : this.state(pieceOf(state));
  }

  #entry(index: number): Entry {
    return this.run.entries[index] as Entry;
  }
}

/** Whether a moment is the end of the step that there is something to say about. */
export function isAtNote(run: Run, { step, current }: Moment): boolean {
  return step === stepOfNote(run) && current === (run.takes[step - 1]?.entry ?? -1);
}
