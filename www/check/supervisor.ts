// Keeps a harness running for the page or the command, and replaces it when it has to be killed.
import type { Case } from '../generated/types.ts';
import { boardLine } from './judge-shape.ts';
import type { Message, Outcome, Skipped, SourceProblem } from './types.ts';

/** A worker or a process that answers each board sent with one outcome. */
export interface Harness {
  /** `board` is a `boardLine`. */
  send(board: string): void;
  kill(): void;
}

/** Starts a harness, which says `ready` before it has run any of the solution. */
export type Launch = (receive: (message: Message) => void) => Harness;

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
  #harness: Harness | undefined;
  #settle: ((message: Message | undefined) => void) | undefined;

  /** Aborting `signal` kills the harness, and the run that is under way rejects. */
  constructor(
    private readonly launch: Launch,
    readonly signal = new AbortController().signal,
  ) {
    signal.addEventListener('abort', () => this.stop());
  }

  /** Runs the solution on one board. The time that a harness takes to start is not counted. */
  async run(tried: Case, limitMs: number): Promise<Outcome> {
    await this.start();
    const reply = await this.#replyTo(() => this.#harness?.send(boardLine(tried)), limitMs);
    if (reply?.type === 'returned' || reply?.type === 'threw') return reply;
    this.stop();
    if (reply?.type !== 'exited') return { type: 'timed_out' };
    if (reply.outOfMemory) return { type: 'timed_out', outOfMemory: true };
    return { type: 'threw', message: reply.message };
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
    else if (message.type === 'skipped') this.skipped.set(message.line, message);
    else this.#settle?.(message);
    if (message.type === 'exited') this.stop();
  }
}
