// A whole check as the page and the command make it: with time limits, progress and a diagnosis.
import type { Case, Diagnosis, PuzzleName, Roles } from '../generated/types.ts';
import { EndlessSearches } from './endless.ts';
import {
  cases,
  defaultBudget,
  loadFinder,
  Suspects,
  testsSpeed,
  trickyCases,
  visitedStates,
  wholeAnswer,
} from './engine.ts';
import { DEFAULT_SEED, passes, simplerFailures } from './finder.ts';
import { Observer, type Watched } from './observer.ts';
import { puzzleSolvedBy } from './other-puzzle.ts';
import { suspectedCases } from './scout.ts';
import type { Supervisor } from './supervisor.ts';
import type { Failure, Note, Outcome, Skipped } from './types.ts';

export const DEFAULT_TIME_LIMIT_SECONDS = 10;
export const MAX_TIME_LIMIT_SECONDS = 3600;

/** A board with more states is left out if a right but slow solution might time out on it. */
export const MANY_STATES = 3000;
/** A state on an open board has up to this many times the moves of one in a maze. */
const OPEN_BOARD_FACTOR = 4;
const SHRINKING_MS = 30_000;
/** Enough for a small board even on a busy machine. */
const SHORTEST_LIMIT_MS = 500;
/** A solution of another puzzle fails within so many boards. */
const FIRST_BOARDS = 10;
/** On a board with fewer states, only endless recursion overflows even a small stack. */
const DEEP_STATES = 60;
const DIAGNOSIS = { boards: 200, side: 14, ms: 15_000 };

export interface Settings {
  readonly puzzle: PuzzleName;
  readonly timeLimitMs: number;
  readonly seed?: number | undefined;
  readonly budget?: number | undefined;
  /** Tried before all others: the last counterexample. */
  readonly first?: Case | undefined;
  /** The user's word on what the entries hold. */
  readonly roles?: Roles | undefined;
  readonly onProgress: (progress: Progress) => void;
}

export interface Progress {
  readonly stage: 'searching' | 'scouting' | 'shrinking' | 'diagnosing';
  /** How many boards have agreed, of how many. */
  readonly done: number;
  readonly total: number;
  /** The board being tried or, once one has failed, the smallest that has. */
  readonly current: Case;
}

export interface Report {
  readonly agreed: number;
  readonly failure: Failure | undefined;
  /** The failing run, with its search. After a round trip without one, the run on the sample. */
  readonly watched: Watched | undefined;
  readonly notes: Note[];
  readonly leftOut?: number;
  readonly slowest?: { readonly ms: number; readonly on: Case } | undefined;
  /** Shrinking was cancelled, or took too long. */
  readonly mayShrinkFurther?: boolean;
  readonly diagnosis?: Diagnosis | undefined;
  /** The puzzle that it solves instead. */
  readonly solves?: PuzzleName | undefined;
  /** How many boards were left out because our stack is too small for it. */
  readonly tooDeep?: number;
  readonly renamed?: string | undefined;
  readonly skipped?: Skipped[];
  readonly hasFlooded?: boolean;
}

/** Cancelling rejects, unless a failure has been found by then: that one is reported. */
export async function examine(solution: Supervisor, settings: Settings): Promise<Report> {
  await loadFinder();
  const examination = new Examination(solution, settings);
  try {
    await examination.run();
  } catch (error) {
    if (!solution.signal.aborted || !examination.failure) throw error;
  } finally {
    solution.stop();
    examination.suspects.free();
  }
  const { agreed, leftOut, slowest, failure, mayShrinkFurther, diagnosis } = examination;
  const { watched, solves, tooDeep } = examination;
  return {
    ...{ agreed, leftOut, slowest, failure, mayShrinkFurther, diagnosis },
    ...{ watched, solves, tooDeep, renamed: solution.renamed },
    skipped: [...solution.skipped.values()].sort((a, b) => a.line - b.line),
    hasFlooded: solution.hasFlooded,
    notes: solution.launch.notes ?? [],
  };
}

class Examination {
  agreed = 0;
  leftOut = 0;
  slowest: Report['slowest'];
  failure: Failure | undefined;
  mayShrinkFurther = false;
  diagnosis: Diagnosis | undefined;
  watched: Watched | undefined;
  solves: PuzzleName | undefined;
  tooDeep = 0;
  readonly suspects = new Suspects();
  #tooManyStates = Number.POSITIVE_INFINITY;
  readonly #observer: Observer;
  readonly #endless: EndlessSearches;
  readonly #seed: number;
  readonly #budget: number;

  constructor(
    private readonly solution: Supervisor,
    private readonly settings: Settings,
  ) {
    this.#seed = settings.seed ?? DEFAULT_SEED;
    this.#observer = new Observer(solution, settings.puzzle, settings.roles);
    this.#endless = new EndlessSearches(solution, this.#observer, settings.timeLimitMs);
    this.#budget = settings.budget ?? defaultBudget();
  }

  async run(): Promise<void> {
    await this.solution.start();
    const found = (await this.#search()) ?? (await this.#scout());
    if (!found) return;
    this.failure = found;
    this.watched = this.#endless.caught;
    if (this.agreed < FIRST_BOARDS && found.outcome.type !== 'timed_out') {
      this.solves = await puzzleSolvedBy(this.solution, found);
      if (this.solves) return;
    }
    const smallest = this.watched ? found : await this.#shrink(found);
    this.#report('diagnosing', smallest);
    this.watched ??= await this.#observer.watch(smallest, smallest.outcome);
    if (smallest.outcome.type !== 'timed_out' && (await this.#gatherEvidence(smallest))) {
      const entries = this.watched.replay?.is_sure ? this.watched.replay.entries : [];
      const queued = entries.flatMap(
        ({
          state: {
            cells: [at],
            layer,
          },
        }) => [at.row, at.col, layer],
      );
      this.diagnosis = this.suspects.diagnose(smallest.setup, Int32Array.from(queued));
    }
  }

  /** Boards that are built on the slips of its own search. They do not count towards the budget. */
  async #scout(): Promise<Failure | undefined> {
    const { puzzle } = this.settings;
    for await (const next of suspectedCases(this.#observer, puzzle, this.#seed + 2, this.#budget)) {
      this.#report('scouting', next);
      const failure = await this.#judge(next);
      if (failure) return failure;
    }
    return undefined;
  }

  /** Runs a board with the whole time limit, unless the search shows itself to be endless. */
  async #judge(
    tried: Case,
    states = visitedStates(tried.setup),
    onPass?: (ms: number) => void,
  ): Promise<Failure | undefined> {
    // Each overflow may cost a new harness, so boards as large as one that had it are not run.
    if (states >= this.#tooManyStates) {
      this.tooDeep++;
      return undefined;
    }
    const outcome = await this.#endless.run(tried);
    if (this.#endless.caught) return this.#endless.caught;
    if (outcome.type === 'threw' && outcome.isOurStack && states > DEEP_STATES) {
      this.#tooManyStates = states;
      this.tooDeep++;
      return undefined;
    }
    this.#observe(tried, outcome);
    if (!passes(tried, outcome)) return { ...tried, outcome };
    onPass?.(outcome.ms ?? 0);
    return undefined;
  }

  async #search(): Promise<Failure | undefined> {
    const { puzzle, timeLimitMs, first } = this.settings;
    const again = (first && (await this.#judge(first))) ?? (await this.#endless.amongProbes());
    if (again) return again;
    let largest = { states: 0, ms: 0 };
    for (const next of cases(puzzle, this.#seed, this.#budget)) {
      const states = visitedStates(next.setup);
      // Visited states kept in a list cost their square, which only a test of speed refuses.
      const fearedMs = OPEN_BOARD_FACTOR * largest.ms * (states / largest.states) ** 2;
      if (states > MANY_STATES && fearedMs > timeLimitMs && !testsSpeed(puzzle)) {
        this.leftOut++;
        continue;
      }
      this.#report('searching', next);
      const failure = await this.#judge(next, states, (ms) => {
        if (states > largest.states) largest = { states, ms };
        if (ms >= (this.slowest?.ms ?? 0)) this.slowest = { ms, on: next };
        this.agreed++;
      });
      if (failure) return failure;
    }
    return undefined;
  }

  /** Every time-out costs its whole limit, so candidates get a short one. */
  async #shrink(found: Failure): Promise<Failure> {
    const { timeLimitMs } = this.settings;
    const deadline = Date.now() + (found.outcome.type === 'timed_out' ? timeLimitMs : SHRINKING_MS);
    const limitMs = this.#shortLimit(found);
    let [smallest, isLate] = [found, false];
    const attempt = async (candidate: Case) => {
      this.#report('shrinking', smallest);
      isLate = Date.now() > deadline;
      return isLate ? undefined : this.#attempt(candidate, limitMs);
    };
    this.failure = found;
    this.mayShrinkFurther = true;
    for await (smallest of simplerFailures(found, this.#seed, attempt)) {
      if (smallest.outcome.type !== 'timed_out') this.failure = smallest;
    }
    if (smallest !== this.failure) {
      // It has only passed the short limit so far.
      const outcome = await this.#attempt(smallest, timeLimitMs);
      if (passes(smallest, outcome)) return found;
      this.failure = { ...smallest, outcome };
    }
    this.mayShrinkFurther = isLate;
    return this.failure;
  }

  /** A few failures can match a model by chance. Returns whether enough more boards were tried. */
  async #gatherEvidence(failure: Failure): Promise<boolean> {
    const { puzzle } = this.settings;
    const deadline = Date.now() + DIAGNOSIS.ms;
    for (const source of [trickyCases(puzzle), cases(puzzle, this.#seed + 1, DIAGNOSIS.boards)]) {
      for (const next of source) {
        if (Math.max(next.setup.rows, next.setup.cols) > DIAGNOSIS.side) continue;
        const outcome = await this.#attempt(next, this.#shortLimit(failure));
        if (outcome.type === 'timed_out' || Date.now() > deadline) return false;
      }
    }
    return true;
  }

  #shortLimit({ outcome }: Failure): number {
    const usualMs = outcome.type === 'timed_out' ? 0 : (outcome.ms ?? 0) + (this.slowest?.ms ?? 0);
    const leastMs = outcome.type === 'timed_out' ? SHORTEST_LIMIT_MS : SHORTEST_LIMIT_MS * 4;
    return Math.min(this.settings.timeLimitMs, Math.max(leastMs, usualMs * 5));
  }

  async #attempt(tried: Case, limitMs: number): Promise<Outcome> {
    const outcome = await this.solution.run(tried, limitMs);
    this.#observe(tried, outcome);
    return outcome;
  }

  #observe({ setup }: Case, outcome: Outcome): void {
    if (outcome.type !== 'timed_out')
      this.suspects.observe(setup, outcome.type, wholeAnswer(outcome));
  }

  #report(stage: Progress['stage'], current: Case): void {
    this.settings.onProgress({ stage, current, done: this.agreed, total: this.#budget });
  }
}
