// One press of a button: from the pasted text to a report, or to its search on one board.
import { cleanSource, type Repair } from '../../check/clean-source.ts';
import { describeProblem, describeProgress } from '../../check/describe.ts';
import { caseOf, loadFinder } from '../../check/engine.ts';
import { examine, MAX_TIME_LIMIT_SECONDS, type Report } from '../../check/examine.ts';
import type { Watched } from '../../check/observer.ts';
import { prepareJavaScript } from '../../check/prepare-javascript.ts';
import { DownloadError, downloadPyodide, downloadWorker } from '../../check/sandbox/download.ts';
import { Sandboxes } from '../../check/sandbox/frame.ts';
import { SourceError, Supervisor } from '../../check/supervisor.ts';
import { canBePassed, watchOn } from '../../check/watch.ts';
import type { Case, PuzzleName, Setup } from '../../generated/types.ts';
import type { CheckWords } from '../../i18n/check.ts';
import { replayWords } from '../../i18n/replay.ts';
import type { Solution } from '../../model/workspace.ts';

/** Text that is worded only as it is drawn, so that it follows a change of language. */
export type Wording = (words: CheckWords) => string;

export interface Activity {
  readonly text: Wording;
  /** From 0 to 1, where it is known. */
  readonly share?: number | undefined;
}

export type Result =
  | { readonly type: 'report'; readonly report: Report; readonly repairs: Repair[] }
  | { readonly type: 'watched'; readonly watched: Watched }
  | { readonly type: 'problem'; readonly text: Wording; readonly line?: number | undefined }
  | { readonly type: 'cancelled' };

export interface Job {
  readonly solution: Solution;
  /** Seconds, as typed. */
  readonly timeLimit: string;
  readonly signal: AbortSignal;
  readonly onActivity: (activity: Activity) => void;
}

export class Runner {
  readonly #sandboxes = new Sandboxes();

  /** `first` is tried before any other board. */
  check(job: Job, puzzle: PuzzleName, first: Case | undefined): Promise<Result> {
    return this.#run(job, async (solution, timeLimitMs, repairs) => {
      const report = await examine(solution, {
        ...{ puzzle, timeLimitMs, first },
        onProgress: (progress) =>
          job.onActivity({
            text: (words) => describeProgress(progress, words),
            share: progress.stage === 'searching' ? progress.done / progress.total : undefined,
          }),
      });
      return { type: 'report', report, repairs };
    });
  }

  watch(job: Job, setup: Setup): Promise<Result> {
    return this.#run(job, async (solution, timeLimitMs) => {
      await loadFinder();
      const tried = caseOf(setup);
      if (!canBePassed(tried)) return problem((words) => replayWords[words.lang].ownMarks);
      return { type: 'watched', watched: await watchOn(solution, tried, timeLimitMs) };
    });
  }

  async #run(
    { solution, timeLimit, signal, onActivity }: Job,
    use: (solution: Supervisor, timeLimitMs: number, repairs: Repair[]) => Promise<Result>,
  ): Promise<Result> {
    const [{ source, repairs }, seconds] = [cleanSource(solution.source), Number(timeLimit)];
    if (source.trim() === '') return problem((words) => words.noCode);
    if (!(seconds > 0 && seconds <= MAX_TIME_LIMIT_SECONDS)) {
      return problem((words) => words.badTimeLimit(MAX_TIME_LIMIT_SECONDS));
    }
    try {
      const onDownload = (share: number) =>
        onActivity({ text: (words) => words.progress.downloading, share });
      const worker = await downloadWorker(signal);
      const launch =
        solution.language === 'python'
          ? this.#sandboxes.forPython(worker, await downloadPyodide(signal, onDownload), source)
          : this.#sandboxes.forJavaScript(worker, prepareJavaScript(source));
      onActivity({ text: (words) => words.progress.starting });
      return await use(new Supervisor(launch, signal), seconds * 1000, repairs);
    } catch (error) {
      return signal.aborted ? { type: 'cancelled' } : problemFor(error);
    }
  }
}

export function problemFor(error: unknown): Result {
  if (error instanceof DownloadError) {
    const lacksPython = error.isMissing && error.file.startsWith('pyodide/');
    return problem((words) => (lacksPython ? words.noPython : words.noDownload));
  }
  const cause =
    error instanceof SourceError
      ? error.problem
      : ({ code: 'cannot_start', detail: String(error) } as const);
  return problem(
    (words) => describeProblem(cause, words),
    'line' in cause ? cause.line : undefined,
  );
}

function problem(text: Wording, line?: number): Result {
  return { type: 'problem', text, line };
}
