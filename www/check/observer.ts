// Records a solution's runs, and has Rust read them.
import type { Case, PuzzleName, Replay, Roles } from '../generated/types.ts';
import { Probes, probeCases, recordingOf, visitedStates } from './engine.ts';
import type { Supervisor } from './supervisor.ts';
import type { Outcome, Tape } from './types.ts';

/** The most events that are kept of a run, and of one that does not end. */
const EVENT_CAP = 300_000;
const ENDLESS_CAP = 20_000;
/** Up to this many cells, the tests and lines that ran are recorded too. */
const DETAILED_CELLS = 400;
/** Recording makes a run many times slower. */
const SLOWDOWN = 50;
const LEAST_LIMIT_MS = 5000;

/** A run that can be read again with other roles. */
export interface Footage {
  readonly subject: Tape;
  readonly probes: readonly Tape[];
}

/** A solution's run on one board, with its search if that could be read. */
export interface Watched extends Case {
  readonly outcome: Outcome;
  readonly footage?: Footage | undefined;
  readonly replay?: Replay | undefined;
}

export class Observer {
  #probes: Tape[] | undefined;

  constructor(
    private readonly solution: Supervisor,
    private readonly puzzle: PuzzleName,
    /** The user's word on what the entries hold. */
    private readonly roles?: Roles,
  ) {}

  /** Its runs on the boards that show how it works. */
  async probes(): Promise<Tape[]> {
    if (this.#probes) return this.#probes;
    const tapes: Tape[] = [];
    for (const probe of probeCases(this.puzzle)) {
      const tape = await this.glance(probe);
      if (!tape) break;
      tapes.push(tape);
    }
    this.#probes = tapes;
    return tapes;
  }

  /** A run that is ended once it has done several times the work of a right search. */
  glance(tried: Case): Promise<Tape | undefined> {
    const cap = Math.min(ENDLESS_CAP, 1000 + 100 * visitedStates(tried.setup));
    return this.solution.record(tried, { cap, detail: false, halts: true }, LEAST_LIMIT_MS / 2);
  }

  /** The search behind an outcome. A recorded run that ends otherwise is discarded. */
  async watch(tried: Case, outcome: Outcome): Promise<Watched> {
    const halts = outcome.type === 'timed_out';
    const detail = !halts && tried.setup.walls.length <= DETAILED_CELLS;
    const limitMs = Math.max(LEAST_LIMIT_MS, SLOWDOWN * (outcome.ms ?? 0));
    const [sample, ...tricky] = await this.probes();
    // A small board has too few steps to show what each test is about, so the sample helps.
    const detailed =
      sample &&
      detail &&
      (await this.solution.record(
        sample,
        { cap: ENDLESS_CAP, detail, halts: true },
        LEAST_LIMIT_MS,
      ));
    const probes = [detailed || sample || [], tricky].flat();
    const cap = halts ? ENDLESS_CAP : EVENT_CAP;
    const subject = await this.solution.record(tried, { cap, detail, halts }, limitMs);
    const footage = subject && endAlike(subject.outcome, outcome) ? { subject, probes } : undefined;
    return watchedOf(tried, outcome, footage, this.roles);
  }
}

/** It keeps only the board of `tried`, which may be a whole tape. */
export function watchedOf(
  tried: Case,
  outcome: Outcome,
  footage?: Footage,
  roles?: Roles,
): Watched {
  const { setup, rows, expected, argument } = tried;
  const replay = footage && readFootage(footage, roles);
  return { setup, rows, expected, argument, outcome, footage, replay };
}

/** The caller frees them. */
export function probesOf(tapes: readonly Tape[]): Probes {
  const probes = new Probes();
  for (const tape of tapes) probes.add(recordingOf(tape));
  return probes;
}

export function readFootage({ subject, probes }: Footage, roles?: Roles): Replay | undefined {
  const reader = probesOf(probes);
  try {
    return reader.replay(recordingOf(subject), roles);
  } finally {
    reader.free();
  }
}

/** An error's text may quote the rewritten code, so only its name is compared. */
function endAlike(a: Outcome, b: Outcome): boolean {
  const gist = (it: Outcome): unknown =>
    it.type === 'returned'
      ? (it.text ?? it.value)
      : it.type === 'threw' && it.message.split(':')[0];
  return a.type === b.type && gist(a) === gist(b);
}
