import * as wasm from '#wasm';
import type { Answer, Attempt, Explained, GoalTest, Piece, Setup } from '../generated/types.ts';
import { Entries } from './entries.ts';
import { orBoardError } from './error.ts';
import type { Job } from './slices.ts';
import { specOf } from './spec.ts';
import type { Arrival, Moment, Queue, Timeline } from './timeline.ts';

export { is_order as isOrder } from '#wasm';

export interface SearchOptions {
  readonly order: string;
  readonly goalTest: GoalTest;
}

export const DEFAULT_OPTIONS: SearchOptions = { order: 'RDLU', goalTest: 'dequeue' };

/** Well under a millisecond of searching. */
const STEPS_AT_A_TIME = 4096;
export const ALL_STEPS = 2 ** 32 - 1;

/** The right search, run by Rust. It holds wasm memory until `free()`, and only `entries` outlast that. */
export class Search implements Timeline {
  readonly entries = new Entries();
  readonly depthSteps: number[] = [];
  readonly running: wasm.RunningSearch;
  /** One for the state leaving the queue, and one for each move tried from it. */
  readonly #ticksPerStep: number;
  #steps = 0;
  #lastTick = 0;
  #answer: Answer | undefined;
  #arrival: Arrival | undefined;

  constructor(
    readonly setup: Setup,
    readonly options: SearchOptions,
  ) {
    const onDiscovery = options.goalTest === 'discovery';
    this.running = orBoardError(() => new wasm.RunningSearch(setup, options.order, onDiscovery));
    this.#ticksPerStep = 1 + this.running.move_count();
    this.advance(STEPS_AT_A_TIME);
  }

  get isComplete(): boolean {
    return this.#answer !== undefined;
  }

  get steps(): number {
    return this.#steps;
  }

  get lastTick(): number {
    return this.#lastTick;
  }

  get answer(): Answer | undefined {
    return this.#answer;
  }

  get arrival(): Arrival | undefined {
    return this.#arrival;
  }

  /** Searches on, by default to the end. */
  advance(count = ALL_STEPS): void {
    if (this.isComplete) return;
    const { running, entries, depthSteps } = this;
    const known = entries.length;
    const isComplete = running.advance(count);
    entries.growTo(running.entry_count());
    running.copy_entries(known, entries.rows, entries.cols, entries.layers, entries.parents);
    for (const first of running.depth_starts(depthSteps.length)) depthSteps.push(first);
    const steps = running.steps();
    this.#steps = steps;
    this.#lastTick = this.tickOf(steps);
    if (!isComplete) return;
    // The last step may be short: it stops at the goal.
    this.#lastTick = steps && this.tickOf(steps - 1) + 1 + this.#triedIn(steps - 1).length;
    const answer = running.answer();
    this.#answer = answer;
    if (running.goal() < 0) return;
    const path = entries.pathTo(running.goal());
    this.#arrival = { answer, path, noticedOn: this.options.goalTest };
  }

  *completing(): Job<void> {
    for (; !this.isComplete; yield) this.advance(STEPS_AT_A_TIME);
  }

  /** The entry that leaves the queue after `step` others have. */
  taken(step: number): number {
    return this.running.taken(step);
  }

  depth(entry: number): number {
    return this.running.cost(entry);
  }

  ownCount(entry: number): number {
    return this.running.count(entry);
  }

  entryOf({ cell, layer }: Piece, visited = this.entries.length): number {
    return this.running.entry_at(cell.row, cell.col, layer, visited);
  }

  attemptTo(entry: number): Attempt | undefined {
    return this.running.attempt_to(entry);
  }

  queueLength(step: number): number {
    return this.running.entered_by(step) - step;
  }

  tickOf(step: number): number {
    return step * this.#ticksPerStep;
  }

  stepAt(tick: number): number {
    return Math.floor(tick / this.#ticksPerStep);
  }

  isIdle(tick: number): boolean {
    const step = this.stepAt(tick - 1);
    const isWithin = tick > 0 && tick < this.lastTick;
    return isWithin && tick - this.tickOf(step) - 1 > this.#triedIn(step).length;
  }

  momentAt(wanted: number): Moment {
    const tick = Math.min(wanted, this.lastTick);
    const isLast = tick === this.lastTick;
    const inHand = this.stepAt(tick - 1);
    const current = inHand < 0 ? -1 : this.taken(inHand);
    const tried = inHand < 0 ? [] : this.#triedIn(inHand).slice(0, tick - this.tickOf(inHand) - 1);
    const visited =
      this.running.entered_by(Math.max(0, inHand)) + tried.filter((move) => move.is_new).length;
    const queue = this.#queueAfter(inHand, visited);
    const step = isLast ? this.steps : this.stepAt(tick);
    return { tick, step, current, visited, queue, tried, ended: isLast && this.isComplete };
  }

  free(): void {
    this.running.free();
  }

  #triedIn(step: number): Explained[] {
    return this.running.explain(this.taken(step));
  }

  /** Without costs, states leave the queue in the order that they entered it, so it is a range. */
  #queueAfter(step: number, visited: number): Queue {
    if (specOf(this.setup).has_costs) {
      const waiting = this.running.waiting_at(step + 1).filter((entry) => entry < visited);
      const members = new Set(waiting);
      return {
        length: waiting.length,
        at: (index) => waiting[index] as number,
        includes: (entry) => members.has(entry),
      };
    }
    return {
      length: visited - step - 1,
      at: (index) => step + 1 + index,
      includes: (entry) => entry > step && entry < visited,
    };
  }
}

/** Runs a whole search, hands it to `use`, and frees it. */
export function withSearch<T>(setup: Setup, options: SearchOptions, use: (search: Search) => T): T {
  const search = new Search(setup, options);
  try {
    search.advance();
    return use(search);
  } finally {
    search.free();
  }
}
