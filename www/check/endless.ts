// Reports a search that never ends without waiting for the whole time limit.
//
// On a small board the limit is cut short, but only where a recording shows a search that goes on
// and on. The board is shrunk with recordings, which end themselves, and then run as it was written.
import type { Case } from '../generated/types.ts';
import { DEFAULT_SEED, simplerFailures } from './finder.ts';
import { type Observer, readFootage, type Watched } from './observer.ts';
import type { Supervisor } from './supervisor.ts';
import type { Outcome } from './types.ts';

const SMALL_CELLS = 200;
const SHARE_OF_LIMIT = 0.15;
const LEAST_LIMIT_MS = 1000;
const SHRINKING_MS = 500;
const TIMED_OUT: Outcome = { type: 'timed_out' };

export class EndlessSearches {
  caught: Watched | undefined;

  constructor(
    private readonly solution: Supervisor,
    private readonly observer: Observer,
    private readonly timeLimitMs: number,
  ) {}

  get #shortLimitMs(): number {
    return Math.min(this.timeLimitMs, Math.max(LEAST_LIMIT_MS, SHARE_OF_LIMIT * this.timeLimitMs));
  }

  /** Runs a board. It may leave that one or a smaller one `caught`. */
  async run(tried: Case): Promise<Outcome> {
    if (this.solution.launch.records && tried.setup.walls.length <= SMALL_CELLS) {
      const outcome = await this.solution.run(tried, this.#shortLimitMs);
      if (outcome.type !== 'timed_out') return outcome;
      const smaller = await this.#shrunk(tried);
      if (smaller === tried || !(await this.#confirm(smaller))) await this.#confirm(tried, outcome);
      if (this.caught || this.#shortLimitMs === this.timeLimitMs) return outcome;
    }
    return this.solution.run(tried, this.timeLimitMs);
  }

  /** Where the goal cannot be reached, nothing ends a search that repeats itself. */
  async amongProbes(): Promise<Watched | undefined> {
    const probes = await this.observer.probes();
    const halted = probes.filter(({ outcome }) => outcome.type === 'timed_out');
    const suspect = halted.find(({ expected }) => expected < 0) ?? halted[0];
    const isSearch = suspect && readFootage({ subject: suspect, probes })?.is_sure;
    if (isSearch) await this.#confirm(await this.#shrunk(suspect));
    return this.caught;
  }

  async #shrunk(tried: Case): Promise<Case> {
    const deadline = Date.now() + SHRINKING_MS;
    const attempt = async (candidate: Case): Promise<Outcome | undefined> => {
      if (Date.now() > deadline) return undefined;
      const isAlike = candidate.expected < 0 || tried.expected >= 0;
      const tape = isAlike ? await this.observer.glance(candidate) : undefined;
      const halts = tape?.outcome.type === 'timed_out';
      return halts ? TIMED_OUT : { type: 'returned', value: candidate.expected };
    };
    let smallest = tried;
    for await (smallest of simplerFailures(
      { ...tried, outcome: TIMED_OUT },
      DEFAULT_SEED,
      attempt,
    ));
    return smallest;
  }

  /** The recording comes first, since the plain run takes the harness with it. */
  async #confirm(tried: Case, known?: Outcome): Promise<boolean> {
    const watched = await this.observer.watch(tried, TIMED_OUT);
    if (!watched.replay?.takes.length) return false;
    const outcome = known ?? (await this.solution.run(tried, this.#shortLimitMs));
    if (outcome.type === 'timed_out') this.caught = { ...watched, outcome };
    return outcome.type === 'timed_out';
  }
}
