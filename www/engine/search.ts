import * as wasm from '#wasm';
import { orBoardError } from './error.ts';
import { Trace } from './trace.ts';
import type { Attempt, Explained, Move, Piece, SearchOptions, Setup } from './types.ts';

export { is_order as isOrder } from '#wasm';

export const DEFAULT_OPTIONS: SearchOptions = { order: 'RDLU', goalTest: 'dequeue' };

/** A search in Rust, which fills this trace as it advances. It holds wasm memory until `free()`. */
export class Search extends Trace {
  done = false;
  /** How many moves are tried from each state. */
  readonly moveCount: number;
  readonly #running: wasm.RunningSearch;
  #solution: number[] | undefined;

  constructor(
    setup: Setup,
    readonly options: SearchOptions,
  ) {
    super(setup);
    const onDiscovery = options.goalTest === 'discovery';
    this.#running = orBoardError(() => new wasm.RunningSearch(setup, options.order, onDiscovery));
    this.advance(0);
    this.moveCount = this.attemptsFrom(this.piece(0)).length;
  }

  /** Searches on for about that many milliseconds, by default to the end. */
  advance(milliseconds = Number.POSITIVE_INFINITY): void {
    if (this.done) return;
    const running = this.#running;
    this.done = running.advance(milliseconds);
    const { states, entryAfter, depthStarts } = this;
    const length = running.copy_entries(this.length, states, this.parents);
    for (let entry = this.length; entry < length; entry++) {
      entryAfter[states[entry] as number] = entry + 1;
    }
    for (const first of running.depth_starts(depthStarts.length)) depthStarts.push(first);
    this.length = length;
    this.steps = running.steps();
    this.goal = running.goal();
  }

  /** The entries of the shortest path; none until the goal is reached. */
  solution(): number[] {
    if (this.goal < 0) return [];
    this.#solution ??= this.pathTo(this.goal);
    return this.#solution;
  }

  /** The moves that were tried when `entry` left the queue. */
  explain(entry: number): Explained[] {
    return this.#running.explain(entry);
  }

  /** The move by which `entry` was found. The start has none. */
  attemptTo(entry: number): Attempt | undefined {
    return this.#running.attempt_to(entry);
  }

  /** Every move from a state, legal or not. */
  attemptsFrom(piece: Piece): Attempt[] {
    return this.#running.attempts_from(piece);
  }

  /** The moves from the start to `entry`. Not in the widget's bundle. */
  movesTo(entry: number): Move[] {
    return this.#running.moves_to(entry);
  }

  free(): void {
    this.#running.free();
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
