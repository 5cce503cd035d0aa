// Tells the first wrong step of a search, by the rules that it went against.
import { answerText, isNoWay } from '../engine/answer.ts';
import { DEFAULT_OPTIONS, withSearch } from '../engine/search.ts';
import { answerOf, isWall } from '../engine/setup.ts';
import { addsUp, cellsOf, hasGoal, markWords, sameCell } from '../engine/spec.ts';
import type { Cell, Divergence, Entry, Footprint, Piece } from '../generated/types.ts';
import type { RunWords } from '../i18n/run.ts';
import type { Narrator } from './narrate.ts';
import {
  attemptBetween,
  attemptsAt,
  hasCounts,
  isOnBoard,
  isWhole,
  pieceOf,
  type Run,
} from './run.ts';
import { isOnGoal } from './run-route.ts';

const sameState = (a: Footprint, b: Footprint): boolean =>
  a.layer === b.layer && a.cells.every((cell, end) => sameCell(cell, b.cells[end]));

export class DivergenceNarrator {
  constructor(
    private readonly run: Run,
    /** The narrator of the whole run, which writes places as the solution does. */
    private readonly narrator: Narrator & {
      own: RunWords;
      who: string;
      place(state: Footprint): string;
    },
  ) {}

  describe(divergence: Divergence): string {
    const { kind, from, to, line, step, gate } = divergence;
    const { setup, takes, entries } = this.run;
    const { spec } = this.narrator;
    const words = this.narrator.own.divergences;
    const [source, target] = [from, to].map((it) => (it ? this.narrator.place(it) : '')) as [
      string,
      string,
    ];
    const own = entries.filter(({ state }) => to && sameState(state, to));
    const taken = entries[takes[step - 1]?.entry ?? 0] as Entry;
    switch (kind) {
      case 'wrong_start': {
        const wall = to && this.#wallUnder(to);
        if (!setup.start || (wall && sameCell(to.cells[0], setup.start.cell)))
          return words.barred_start(line, target, wall);
        return words.wrong_start(line, target, step ? undefined : this.narrator.state(setup.start));
      }
      case 'missed_start':
        return words.missed_start(target, step === 0);
      case 'dropped_arrival':
        // It is on a cheapest route.
        return words.dropped_arrival(source, target, this.narrator.count(this.#rightDepth(to)));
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
          this.narrator.who,
          source,
          target,
          attempt ? this.narrator.moveName(attempt) : '',
          !!attempt?.turn,
        );
        return gate ? `${sentence} ${this.narrator.own.gate(gate)}` : sentence;
      }
      case 'out_of_order': {
        const gone = new Set(takes.slice(0, step).map(({ entry }) => entries[entry]));
        const waiting = own.filter((it) => !gone.has(it) && it.depth < taken.depth);
        const nearest = waiting.sort((a, b) => a.depth - b.depth)[0]?.depth ?? this.#rightDepth(to);
        return spec.has_costs
          ? words.dearer_first(
              line,
              source,
              this.narrator.count(taken.depth),
              target,
              this.narrator.count(nearest),
            )
          : words.out_of_order(line, source, taken.depth, target, nearest);
      }
      case 'repeated_state':
        return words.repeated_state(line, target, own.length);
      case 'passed_goal':
        return words.passed_goal(line, this.#markOn(from), source);
      case 'stopped_early':
        return this.#stoppedEarly(divergence);
      case 'wrong_count':
        return this.#wrongReturn(line);
      case 'wrong_increment': {
        const isWrong = (it: Entry) => it.count !== this.#countDue(it);
        const isFrom = (it: Entry | undefined) => it && from && sameState(it.state, from);
        const child = own.findLast(
          (it) => it.step <= step && isFrom(entries[it.parent]) && isWrong(it),
        );
        const before = entries[child?.parent ?? -1]?.count ?? 0;
        const due = child ? this.#countDue(child) : before + 1;
        return words.wrong_increment(line, target, child?.count ?? 0, source, before, due);
      }
    }
  }

  /** What an entry's count should be, given its parent's. */
  #countDue({ parent, depth }: Entry): number {
    const before = this.run.entries[parent];
    return (before?.count ?? 0) + (depth - (before?.depth ?? 0)) * this.narrator.spec.unit;
  }

  /** Says that a state is on a wall, if it is. */
  #wallUnder({ cells }: Footprint): string | undefined {
    const { setup } = this.run;
    const wall = cells.find((cell) => isOnBoard(setup, cell) && isWall(setup, cell));
    return wall && this.narrator.words.isWall(this.narrator.cell(wall));
  }

  /** `to` is the mark that this search was for, where that is not the whole way. */
  #stoppedEarly({ from, to, line, step }: Divergence): string {
    const { setup, entries, takes } = this.run;
    const words = this.narrator.own.stopped;
    const aim = to?.cells[0] ?? setup.marks[0];
    const isAim = ({ cells, layer }: Footprint): boolean =>
      cells.some((it) => sameCell(it, aim)) &&
      !!(to || this.narrator.spec.layers[layer]?.can_finish);
    const gone = new Set(takes.slice(0, step).map(({ entry }) => entry));
    const begun = entries.findLastIndex((it) => it.parent < 0 && it.step < step);
    const isWaiting = entries.some(
      (it, at) => at > begun && it.step <= step && !gone.has(at) && isAim(it.state),
    );
    const isBeside =
      from &&
      attemptsAt(setup, from).some(
        (it) => !it.refusal && isAim({ cells: this.#cellsOf(it.to), layer: it.to.layer }),
      );
    const name = to ? this.#markOn(to) : this.narrator.own.goal;
    const where = isWaiting ? words.waiting : isBeside ? words.beside : words.away;
    const how = aim ? where(name) : words.unfinished;
    return `${words.at(from ? this.narrator.place(from) : '', how)}${line ? ` ${words.returned(line)}` : ''}`;
  }

  /** It claims only what the entries show: counts that are kept elsewhere were not seen. */
  #wrongReturn(line: number): string {
    const { setup, entries, takes, ending, answer } = this.run;
    const words = this.narrator.own.wrongReturn;
    const { spec, who } = this.narrator;
    const right = answerOf(setup);
    const isCounted =
      hasCounts(this.run) &&
      entries.every((it) => it.parent < 0 || it.count === this.#countDue(it));
    const tookGoal = takes.some(({ entry }) => isOnGoal(this.run, entry));
    const hasWay = !isNoWay(right) && !addsUp(spec);
    const seen = !hasGoal(spec)
      ? words.flooded
      : hasWay
        ? words.foundGoal(spec.has_costs)
        : words.triedAll;
    const isRight = hasGoal(spec) && isCounted && (tookGoal || !hasWay);
    const off = ending === 'returned' && hasWay ? +answer - +right : 0;
    const first = entries[0] as Entry;
    const startsOff = isCounted && off !== 0 && (first.count ?? 0) - spec.start_count === off;
    return [
      words.said(isRight ? words.right : seen, who, line, answerText(right)),
      Math.abs(off) === 1 && words.offByOne(+answer, off > 0),
      startsOff && words.firstCount(first.line, first.count ?? 0, spec.start_count),
      hasWay && !hasCounts(this.run) && words.unseen,
    ]
      .filter(Boolean)
      .join(' ');
  }

  /** What the mark under a state is called. */
  #markOn(state: Footprint | undefined): string {
    const { setup } = this.run;
    const at = setup.marks.findIndex((mark) => state?.cells.some((it) => sameCell(it, mark)));
    return markWords(
      this.narrator.spec,
      this.narrator.spec.marks[at] ?? this.narrator.spec.start,
      this.narrator.lang,
    ).place;
  }

  #cellsOf(piece: Piece): Footprint['cells'] {
    const [first, last = first] = cellsOf(this.narrator.spec, piece);
    return [first, last];
  }

  #rightDepth(state: Footprint | undefined): number {
    return withSearch(this.run.setup, DEFAULT_OPTIONS, (search) => {
      const entry =
        state && isOnBoard(this.run.setup, state.cells[0]) ? search.entryOf(pieceOf(state)) : -1;
      return entry < 0 ? Number.POSITIVE_INFINITY : search.depth(entry);
    });
  }

  /** Why the rules have no such move. */
  #objection(from: Footprint, to: Footprint): string {
    const { setup } = this.run;
    const words = this.narrator.own.objections;
    const wall = this.#wallUnder(to);
    const { refusal, blocker } = attemptBetween(setup, from, to) ?? {};
    if (refusal === 'swept_wall' && blocker) return words.swept(this.narrator.cell(blocker));
    if (!to.cells.every((cell) => isOnBoard(setup, cell))) return words.offBoard;
    if (wall) return wall;
    if (!isWhole(setup, to)) return words.apart;
    const way = ({ row, col }: Cell) =>
      `${Math.sign(row - from.cells[0].row)} ${Math.sign(col - from.cells[0].col)}`;
    const alike = attemptsAt(setup, from).find(
      (it) =>
        !it.refusal && !it.turn && it.to.layer === to.layer && way(it.to.cell) === way(to.cells[0]),
    );
    return alike
      ? words.endsElsewhere(this.narrator.moveName(alike), this.narrator.state(alike.to))
      : words.noMove;
  }
}
