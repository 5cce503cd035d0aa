import { DEFAULT_OPTIONS, Search } from '../engine/search.ts';
import { answerOf, problemOf } from '../engine/setup.ts';
import type { SearchOptions, Setup } from '../engine/types.ts';
import { type Grain, type Moment, momentAt, tickAfter, tickOf } from './moment.ts';

export const END = Number.POSITIVE_INFINITY;

/** Up to this many cells, a whole search fits in a frame. Larger ones are done in slices. */
const SMALL_BOARD = 200 * 200;
const SLICE_MS = 8;

/** One board, its search and a place on its timeline. The work is done when it is first needed. */
export class Session {
  setup: Setup | undefined;
  /** Why there is no whole board. */
  problem: Error | undefined;
  options = DEFAULT_OPTIONS;
  grain: Grain = 'dequeue';
  /** The tick asked for, which may lie beyond the last. */
  tick = 0;
  /** While the board keeps changing, a large one gets its answer but no search to throw away. */
  isChanging = false;
  #answer: number | undefined;
  #search: Search | undefined;
  #moment: Moment | undefined;

  constructor(readonly changed: () => void) {}

  /** The board, if it is whole. */
  get board(): Setup | undefined {
    return this.problem ? undefined : this.setup;
  }

  get answer(): number | null {
    if (!this.board) return null;
    this.#answer ??= answerOf(this.board);
    return this.#answer;
  }

  /** The answer, unless working it out would hold up a frame. */
  get quickAnswer(): number | null {
    return this.#isSmall ? this.answer : (this.#answer ?? null);
  }

  /** The search as far as it has got. */
  get search(): Search | undefined {
    if (this.board && !this.#search && (this.#isSmall || !this.isChanging)) {
      this.#search = new Search(this.board, this.options);
      if (this.#isSmall) this.#search.advance();
    }
    return this.#search;
  }

  get moment(): Moment | undefined {
    this.#moment ??= this.search && momentAt(this.search, this.tick, this.grain);
    return this.#moment;
  }

  get hasWork(): boolean {
    return this.board !== undefined && (this.quickAnswer === null || this.search?.done === false);
  }

  /** Does one slice of what a large board has left to do. */
  work(): void {
    if (this.#answer === undefined && this.board) this.#answer = answerOf(this.board);
    else this.search?.advance(SLICE_MS);
    this.#moved();
  }

  /** The whole search. */
  finished(): Search | undefined {
    this.isChanging = false;
    if (this.search?.done === false) {
      this.search.advance();
      this.#moved();
    }
    return this.search;
  }

  /** The step asked for, searching on to it if the slices have not got that far. */
  settledStep(): number {
    if (this.search && this.tick > tickOf(this.search, this.search.steps)) this.finished();
    return this.moment?.step ?? 0;
  }

  /** Shows a setup, or the reason why there is none, keeping the step. */
  show(setup: Setup | undefined, problem: Error | undefined = setup && problemOf(setup)): void {
    const steps = this.#search ? this.tick / tickOf(this.#search, 1) : 0;
    const samePuzzle = setup?.puzzle === this.setup?.puzzle;
    this.release();
    this.setup = setup;
    this.problem = problem;
    this.#answer = undefined;
    if (!samePuzzle && this.search) this.tick = tickOf(this.search, Math.floor(steps));
    this.changed();
  }

  setOptions(options: SearchOptions): void {
    if (options.order === this.options.order && options.goalTest === this.options.goalTest) return;
    if (this.#moment?.ended) this.tick = END;
    this.release();
    this.options = options;
    this.changed();
  }

  setGrain(grain: Grain): void {
    this.grain = grain;
    const { search, tick } = this;
    this.seek(
      search && grain !== 'move' ? tickOf(search, Math.ceil(tick / tickOf(search, 1))) : tick,
    );
  }

  seek(tick: number): void {
    this.tick = tick;
    this.#moved();
  }

  seekStep(step: number): void {
    this.seek(this.search ? tickOf(this.search, step) : 0);
  }

  stepBy(count: number): void {
    if (this.search) this.seek(tickAfter(this.search, this.tick, this.grain, count));
  }

  /** Gives back the search's memory. It is run again if it is needed. */
  release(): void {
    this.#search?.free();
    this.#search = undefined;
    this.#moment = undefined;
  }

  get #isSmall(): boolean {
    return (this.setup?.walls.length ?? 0) <= SMALL_BOARD;
  }

  #moved(): void {
    this.#moment = undefined;
    this.changed();
  }
}
