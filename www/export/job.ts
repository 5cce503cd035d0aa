/** Long work, which yields the share that it has done and so can be shown, paused or dropped. */
export type Job<T> = Generator<number, T>;

/** Does a job without a pause. */
export function atOnce<T>(job: Job<T>): T {
  for (;;) {
    const next = job.next();
    if (next.done) return next.value;
  }
}

/** Does a job a piece at a time, leaving the page free in between. Rejects once `signal` aborts. */
export async function inPieces<T>(
  job: Job<T>,
  signal: AbortSignal,
  report: (share: number) => void,
): Promise<T> {
  for (;;) {
    await new Promise((resume) => setTimeout(resume));
    signal.throwIfAborted();
    const next = job.next();
    if (next.done) return next.value;
    report(next.value);
  }
}
