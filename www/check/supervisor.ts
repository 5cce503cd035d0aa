// Keeps a harness running for the page or the command, and replaces it when it has to be killed.
import type { Case } from '../generated/types.ts';
import { isStackOverflow } from './harness/thrown.ts';
import { boardLine } from './judge-shape.ts';
import type {
  Message,
  Note,
  Outcome,
  Skipped,
  SourceProblem,
  Tape,
  TapeSettings,
} from './types.ts';

/** A worker or a process that answers each board sent with one outcome. */
export interface Harness {
  /** A `boardLine`, after the `TapeSettings` as three numbers if the run is to be recorded. */
  send(request: string): void;
  kill(): void;
}

/** Starts a harness, which says `ready` before it has run any of the solution. */
export interface Launch {
  (receive: (message: Message) => void): Harness;
  /** Whether its harness can record a run. */
  records?: boolean;
  /** Whether it takes only the type of board that it was compiled for. */
  isTyped?: boolean;
  notes?: Note[];
}

export class SourceError extends Error {
  constructor(readonly problem: SourceProblem) {
    super(problem.detail ?? problem.code);
  }
}

const START_LIMIT_MS = 120_000;

export class Supervisor {
  /** The top-level statements that were left out, by line. */
  readonly skipped = new Map<number, Skipped>();
  hasFlooded = false;
  /** The function that is called, where none is named `solution`. */
  renamed: string | undefined;
  #parts: (Message & { type: 'events' })[] = [];
  #harness: Harness | undefined;
  #settle: ((message: Message | undefined) => void) | undefined;

  /** Aborting `signal` kills the harness, and the run that is under way rejects. */
  constructor(
    readonly launch: Launch,
    readonly signal = new AbortController().signal,
  ) {
    signal.addEventListener('abort', () => this.stop());
  }

  /** Runs the solution on one board. The time that a harness takes to start is not counted. */
  run(tried: Case, limitMs: number): Promise<Outcome> {
    return this.#outcomeOf(boardLine(tried), limitMs);
  }

  /** Runs the rewritten solution. There is no tape if that did not end by itself or at its cap. */
  async record(
    tried: Case,
    { cap, detail, halts }: TapeSettings,
    limitMs: number,
  ): Promise<Tape | undefined> {
    if (!this.launch.records) return undefined;
    this.#parts = [];
    const request = `${cap} ${Number(detail)} ${Number(halts)} ${boardLine(tried)}`;
    const outcome = await this.#outcomeOf(request, limitMs).catch((error) => {
      // Only the plain run may say that a source is unusable.
      if (!(error instanceof SourceError)) throw error;
    });
    const parts = this.#parts.splice(0);
    const { sites, isCut = false } = parts.at(-1) ?? {};
    if (!outcome || !sites) return undefined;
    const events = Int32Array.from(parts.flatMap((part) => part.events));
    return { ...tried, outcome, events, sites: Int32Array.from(sites), isCut };
  }

  async #outcomeOf(request: string, limitMs: number): Promise<Outcome> {
    await this.start();
    const reply = await this.#replyTo(() => this.#harness?.send(request), limitMs);
    if (reply?.type === 'returned' || reply?.type === 'threw' || reply?.type === 'timed_out')
      return reply;
    if (reply?.type !== 'halted') this.stop();
    if (reply?.type !== 'exited') return { type: 'timed_out', limitMs };
    if (reply.outOfMemory) return { type: 'timed_out', outOfMemory: true };
    return { type: 'threw', message: reply.message, isOurStack: isStackOverflow(reply.message) };
  }

  stop(): void {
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
    if (reply?.type === 'ready') return;
    const detail = reply?.type === 'exited' ? reply.message : undefined;
    throw new SourceError({ code: 'cannot_start', detail });
  }

  /** The harness's next reply, or `undefined` if there is none in time. */
  async #replyTo(request: () => void, limitMs: number): Promise<Message | undefined> {
    this.signal.throwIfAborted();
    let timer: ReturnType<typeof setTimeout> | undefined;
    const reply = await new Promise<Message | undefined>((resolve) => {
      this.#settle = resolve;
      request();
      timer = setTimeout(() => resolve(undefined), limitMs);
    });
    clearTimeout(timer);
    this.signal.throwIfAborted();
    if (reply?.type === 'unusable') throw new SourceError(reply);
    return reply;
  }

  #receive(message: Message): void {
    if (message.type === 'flood') this.hasFlooded = true;
    else if (message.type === 'renamed') this.renamed = message.name;
    else if (message.type === 'events') this.#parts.push(message);
    else if (message.type === 'skipped') this.skipped.set(message.line, message);
    else this.#settle?.(message);
    if (message.type === 'exited') this.stop();
  }
}
