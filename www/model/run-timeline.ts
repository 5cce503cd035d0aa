import { countBelow, Entries } from '../engine/entries.ts';
import type { Board } from '../engine/lettered.ts';
import { specOf } from '../engine/spec.ts';
import type { Arrival, Moment, Timeline } from '../engine/timeline.ts';
import type { Attempt, Entry, Piece } from '../generated/types.ts';
import { isOnBoard, keyOf, moveBetween, pieceOf, type Run } from './run.ts';
import { entryOfAnswer, isOnGoal, type Routes, routesOf } from './run-route.ts';

/** Far below any board, so that a state that is off it colours no pixel. */
const NOWHERE = 2 ** 16 - 1;

/** A solution's entries may lie off the board. */
class RunEntries extends Entries {
  constructor(
    private readonly run: Run<Board>,
    { parents }: Routes,
  ) {
    super();
    const { setup, entries } = run;
    this.growTo(entries.length);
    for (const [index, { state }] of entries.entries()) {
      const { cell, layer } = pieceOf(state);
      const isShown = state.cells.every((own) => isOnBoard(setup, own));
      this.parents[index] = parents[index] as number;
      [this.rows[index], this.cols[index], this.layers[index]] = isShown
        ? [cell.row, cell.col, layer]
        : [NOWHERE, 0, 0];
    }
  }

  override piece(entry: number): Piece {
    return pieceOf((this.run.entries[entry] as Entry).state);
  }
}

/**
 * A solution's own search. A step is one entry being taken, with a tick for each that it queues.
 * One more step at the end is the return.
 */
export class RunTimeline implements Timeline {
  readonly isComplete = true;
  readonly setup: Board;
  readonly entries: Entries;
  readonly steps: number;
  readonly lastTick: number;
  readonly depthSteps: number[] = [];
  readonly arrival: Arrival | undefined;
  /** For each entry, the step that queued it, and the one that takes it or leaves it behind. */
  readonly #queuedAt: Int32Array;
  readonly #goneAt: Int32Array;
  readonly #entriesOf = new Map<string, number[]>();

  constructor(readonly run: Run<Board>) {
    const { setup, entries, takes } = run;
    this.setup = setup;
    const routes = routesOf(run);
    this.entries = new RunEntries(run, routes);
    this.steps = takes.length + 1;
    this.#queuedAt = Int32Array.from(entries, ({ step }) => step);
    this.lastTick = this.tickOf(this.steps);
    this.#goneAt = new Int32Array(entries.length);
    let nextSearch = this.steps + 1;
    for (let index = entries.length - 1; index >= 0; index--) {
      const { parent, step } = entries[index] as Entry;
      this.#goneAt[index] = nextSearch;
      if (parent < 0 && step > 0) nextSearch = step + 1;
    }
    for (const [index, { state }] of entries.entries()) {
      const key = keyOf(pieceOf(state));
      if (!this.#entriesOf.get(key)?.push(index)) this.#entriesOf.set(key, [index]);
    }
    for (const [step, { entry }] of takes.entries()) {
      this.#goneAt[entry] = step + 1;
      while (this.depthSteps.length <= this.depth(entry)) this.depthSteps.push(step);
    }
    const end = entryOfAnswer(run, routes);
    this.arrival =
      end !== undefined && isOnGoal(run, end)
        ? { answer: run.answer, path: this.entries.pathTo(end), noticedOn: 'dequeue' }
        : undefined;
  }

  entry(index: number): Entry {
    return this.run.entries[index] as Entry;
  }

  depth(entry: number): number {
    return this.entry(entry).depth;
  }

  ownCount(entry: number): number | undefined {
    return this.entry(entry).count;
  }

  /** Without rules, or with costs, a later visit may be no slip. Then the latest or the cheapest counts. */
  entryOf(piece: Piece, visited = 0): number {
    const { setup } = this;
    const all = (isOnBoard(setup, piece.cell) && this.#entriesOf.get(keyOf(piece))) || [];
    const isBetter = (it: number, than: number): boolean =>
      setup.puzzle === 'any' || (specOf(setup).has_costs && this.depth(it) < this.depth(than));
    return all.reduce((best, it) => (it < visited && isBetter(it, best) ? it : best), all[0] ?? -1);
  }

  attemptTo(entry: number): Attempt | undefined {
    const parent = this.entries.parent(entry);
    return parent < 0
      ? undefined
      : moveBetween(this.setup, this.entry(parent).state, this.entry(entry).state).attempt;
  }

  queueLength(step: number): number {
    return this.#queuedBy(step) - Math.min(step, this.run.takes.length);
  }

  tickOf(step: number): number {
    return step + this.#queuedBy(step) - this.#queuedBy(0);
  }

  stepAt(tick: number): number {
    let low = 0;
    let high = this.steps;
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (this.tickOf(middle) <= tick) low = middle;
      else high = middle - 1;
    }
    return low;
  }

  stepsBegunAt(tick: number): number {
    return tick === 0 ? 0 : this.stepAt(tick - 1) + 1;
  }

  momentAt(wanted: number): Moment {
    const tick = Math.min(wanted, this.lastTick);
    const begun = this.stepsBegunAt(tick);
    const visited = tick - begun + this.#queuedBy(0);
    const current = this.run.takes[Math.min(begun, this.run.takes.length) - 1]?.entry ?? -1;
    const tried = this.queuedIn(begun, visited)
      .filter((entry) => this.entry(entry).parent === current && current >= 0)
      .map((entry) => ({ entry, is_new: true, attempt: this.attemptTo(entry) as Attempt }));
    const includes = (entry: number) => entry < visited && (this.#goneAt[entry] as number) > begun;
    // The front is the entry that will leave first, whatever kind of queue it is.
    const waiting = Array.from({ length: visited }, (_, entry) => entry).filter(includes);
    waiting.sort((a, b) => (this.#goneAt[a] as number) - (this.#goneAt[b] as number));
    const queue = {
      length: waiting.length,
      at: (index: number) => waiting[index] as number,
      includes,
    };
    return {
      tick,
      step: this.stepAt(tick),
      current,
      visited,
      queue,
      tried,
      ended: tick === this.lastTick,
    };
  }

  /** The entries that a step has queued, among the first `visited`. */
  queuedIn(step: number, visited: number): number[] {
    const first = this.#queuedBy(step - 1);
    return Array.from({ length: Math.max(0, visited - first) }, (_, index) => first + index);
  }

  #queuedBy(step: number): number {
    return countBelow(this.#queuedAt, this.#queuedAt.length, step + 1);
  }
}
