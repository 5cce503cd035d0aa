// Keeps a harness running for the page or the command, and replaces it when it has to be killed.
import type {
  Call,
  Job,
  NewerFeature,
  Outcome,
  RecordingLimits,
  Site,
} from '../generated/types.ts';
import { boardLine, callLine } from './judge-shape.ts';
import { type ProcessorClock, startStopwatch } from './stopwatch.ts';
import { isStackOverflow } from './thrown.ts';
import type { Message, Note, RecordedRun, Skipped, SourceProblem } from './types.ts';

/** A worker or a process that answers each board sent with one outcome. */
export interface Harness {
  /** A `boardLine` or a `callLine`, after the `RecordingLimits` as three numbers if the run is to be recorded. */
  send(request: string): void;
  kill(): void;
  readonly clock?: ProcessorClock | undefined;
}

/** Starts a harness, which says `ready` before it has run any of the solution. */
export interface Launch {
  (receive: (message: Message) => void): Harness;
  /** Whether its harness can record a run. */
  records?: boolean;
  /** Whether it takes only the type of board that it was compiled for. */
  isTyped?: boolean;
  /** How long a check has to last before a second harness pays for its start. Without it there is none. */
  twinAfterMs?: number | undefined;
  notes?: Note[];
  /** Builds the solution again so that a memory error crashes it, where its toolchain can. */
  sanitized?: () => Promise<Launch | undefined>;
}

export class SourceError extends Error {
  constructor(readonly problem: SourceProblem) {
    super(problem.detail ?? problem.code);
  }
}

const START_LIMIT_MS = 120_000;
const MOST_LOAD_NOTES = 3;

const lineOf = (job: Job | Call): string => ('rows' in job ? boardLine(job) : callLine(job));

export class Supervisor {
  /** By feature, each at its first use. */
  readonly newer = new Map<string, NewerFeature>();
  /** The top-level statements that were left out, by line. */
  readonly #skipped = new Map<number, Skipped>();
  #sites: Site[] | undefined;
  #hasFlooded = false;
  /** The function that is called, where none is named `solution`. */
  #entry: Note | undefined;
  #parts: (Message & { type: 'events' })[] = [];
  #harness: Harness | undefined;
  #readyAt: number | undefined;
  #twin: Supervisor | undefined;
  #settle: ((message: Message | undefined) => void) | undefined;

  /** Aborting `signal` kills the harness, and the run that is under way rejects. */
  constructor(
    readonly launch: Launch,
    readonly signal = new AbortController().signal,
  ) {
    signal.addEventListener('abort', () => this.stop());
  }

  get notes(): Note[] {
    const notes: Note[] = [];
    if (this.#entry) notes.push(this.#entry);
    if ([this, this.#twin ?? this].some((it) => it.#hasFlooded)) notes.push({ code: 'flood' });
    notes.push(...(this.launch.notes ?? []));
    const skipped = [...this.#skipped.values()].sort((a, b) => a.line - b.line);
    const lines = skipped.filter(({ error }) => !error).map(({ line }) => line);
    if (lines.length > 0) notes.push({ code: 'skipped', lines });
    const failed = skipped.flatMap(({ line, error }): Note[] =>
      error ? [{ code: 'failed_to_load', line, error }] : [],
    );
    return [...notes, ...failed.slice(0, MOST_LOAD_NOTES)];
  }

  get isReady(): boolean {
    return this.#readyAt !== undefined;
  }

  /** This one, and a second for another core once that has started. It is started only once. */
  withTwin(): Supervisor[] {
    const { twinAfterMs = Number.POSITIVE_INFINITY } = this.launch;
    const now = performance.now();
    if (!this.#twin && now - (this.#readyAt ?? now) > twinAfterMs) {
      this.#twin = new Supervisor(this.launch, this.signal);
      // The first can do all the work.
      this.#twin.start().catch(() => {});
    }
    return this.#twin?.isReady ? [this, this.#twin] : [this];
  }

  /** The places in the rewritten solution, if they have been sent since this was last asked. */
  takeSites(): Site[] | undefined {
    const sites = this.#sites;
    this.#sites = undefined;
    return sites;
  }

  /** Runs the solution on one board. The time that a harness takes to start is not counted. */
  run(job: Job | Call): Promise<Outcome> {
    return this.#outcomeOf(lineOf(job), job.limitMs);
  }

  /** Runs the rewritten solution. Nothing comes of it unless it ends by itself or at its cap. */
  async record(
    job: Job | Call,
    { cap, detail, halts }: RecordingLimits,
  ): Promise<RecordedRun | undefined> {
    if (!this.launch.records) return undefined;
    this.#parts = [];
    const request = `${cap} ${Number(detail)} ${Number(halts)} ${lineOf(job)}`;
    const outcome = await this.#outcomeOf(request, job.limitMs);
    const parts = this.#parts.splice(0);
    const { isCut = false, work } = parts.at(-1) ?? {};
    if (work === undefined) return undefined;
    const events = Int32Array.from(parts.flatMap((part) => part.events));
    return { outcome: { ...outcome, work }, events, isCut };
  }

  async #outcomeOf(request: string, limitMs: number): Promise<Outcome> {
    await this.start();
    const reply = await this.#replyTo(() => this.#harness?.send(request), limitMs);
    if (reply?.type === 'returned' || reply?.type === 'threw' || reply?.type === 'timed_out')
      return reply;
    if (reply?.type !== 'halted') this.#endHarness();
    if (reply?.type !== 'exited') return { type: 'timed_out', limitMs };
    if (reply.outOfMemory) return { type: 'timed_out', outOfMemory: true };
    return { type: 'threw', message: reply.message, isOurStack: isStackOverflow(reply.message) };
  }

  stop(): void {
    this.#twin?.stop();
    this.#endHarness();
  }

  #endHarness(): void {
    this.#readyAt = undefined;
    this.#harness?.kill();
    this.#harness = undefined;
    this.#settle?.(undefined);
  }

  /** Makes sure that a harness is ready. */
  async start(): Promise<void> {
    if (this.#harness) return;
    const reply = await this.#replyTo(() => {
      const harness = this.launch((message) => {
        if (this.#harness === harness) this.#receive(message);
      });
      this.#harness = harness;
    }, START_LIMIT_MS);
    if (reply?.type === 'ready') {
      this.#readyAt = performance.now();
      return;
    }
    const detail = reply?.type === 'exited' ? reply.message : undefined;
    throw new SourceError({ code: 'cannot_start', detail });
  }

  /** The harness's next reply, or `undefined` if there is none in time. */
  async #replyTo(request: () => void, limitMs: number): Promise<Message | undefined> {
    this.signal.throwIfAborted();
    let stopTiming = (): void => {};
    const reply = await new Promise<Message | undefined>((resolve) => {
      this.#settle = resolve;
      request();
      stopTiming = startStopwatch(limitMs, this.#harness?.clock, () => resolve(undefined));
    });
    stopTiming();
    this.signal.throwIfAborted();
    if (reply?.type === 'unusable') throw new SourceError(reply);
    return reply;
  }

  #receive(message: Message): void {
    if (message.type === 'flood') this.#hasFlooded = true;
    else if (message.type === 'renamed' || message.type === 'called')
      this.#entry = { code: message.type, name: message.name };
    else if (message.type === 'newer')
      this.newer.set(message.feature, this.newer.get(message.feature) ?? message);
    else if (message.type === 'sites') this.#sites = message.sites;
    else if (message.type === 'events') this.#parts.push(message);
    else if (message.type === 'skipped') this.#skipped.set(message.line, message);
    else this.#settle?.(message);
    if (message.type === 'exited') this.#endHarness();
  }
}
