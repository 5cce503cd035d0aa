// The one way in which long work leaves the page free.

/** Work that yields often, each time with the share that it has done if it knows that. */
export type Job<T> = Generator<number | undefined, T>;

const SLICE_MS = 8;

/** Does a job without a pause. */
export function atOnce<T>(job: Job<T>): T {
  for (;;) {
    const next = job.next();
    if (next.done) return next.value;
  }
}

/** Does a job a slice at a time. Once `signal` aborts, the job is closed and this rejects. */
export async function inSlices<T>(
  job: Job<T>,
  signal: AbortSignal,
  afterSlice?: (share: number | undefined) => void,
): Promise<T> {
  try {
    for (;;) {
      await new Promise((resume) => setTimeout(resume));
      signal.throwIfAborted();
      const deadline = performance.now() + SLICE_MS;
      let next = job.next();
      while (!next.done && performance.now() < deadline) next = job.next();
      if (next.done) return next.value;
      afterSlice?.(next.value);
    }
  } finally {
    job.return(undefined as T);
  }
}
