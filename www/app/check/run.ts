// One press of a button: from the pasted text to a report, or to its search on one board.
import { cleanSource, type Repair } from '../../check/clean-source.ts';
import { describeProgress } from '../../check/describe.ts';
import { describeProblem } from '../../check/describe-source.ts';
import { firstSample } from '../../check/engine.ts';
import { examine, MAX_TIME_LIMIT_SECONDS } from '../../check/examine.ts';
import { DownloadError, downloadPyodide, downloadWorker } from '../../check/sandbox/download.ts';
import { Sandboxes } from '../../check/sandbox/frame.ts';
import { SourceError, Supervisor } from '../../check/supervisor.ts';
import { canBePassed, judgeProblems } from '../../engine/print.ts';
import { problemOf } from '../../engine/setup.ts';
import type { Progress, PuzzleName, Setup } from '../../generated/types.ts';
import type { CheckWords } from '../../i18n/check.ts';
import { replayWords } from '../../i18n/replay.ts';
import { prepareJavaScript } from '../../languages/javascript/prepare.ts';
import { type Calling, callingOf } from '../../languages/shared/calling.ts';
import type { Solution } from '../../model/page-workspace.ts';
import { problem, type Result, resultOfCheck, resultOfWatch } from './result.ts';

const MOST_WATCHED_CELLS = 150;

/** Text that is worded only as it is drawn, so that it follows a change of language. */
export type Wording = (words: CheckWords) => string;

export interface Activity {
  readonly text: Wording;
  /** From 0 to 1, where it is known. */
  readonly share?: number | undefined;
}

export interface RunRequest {
  readonly solution: Solution;
  /** Seconds, as typed. */
  readonly timeLimit: string;
  readonly signal: AbortSignal;
  readonly onActivity: (activity: Activity) => void;
}

interface Prepared {
  readonly source: string;
  readonly timeLimitMs: number;
  readonly repairs: Repair[];
}

export function activityOf(progress: Progress): Activity {
  return {
    text: (words) => describeProgress(progress, words),
    share: progress.stage === 'searching' ? progress.done / progress.total : undefined,
  };
}

/** A board that the judge could have, and whose search fits in a figure. */
function isWatchable(setup: Setup): boolean {
  const isFair = !problemOf(setup) && judgeProblems(setup).length === 0;
  return isFair && setup.tiles.length <= MOST_WATCHED_CELLS;
}

async function watchOn(
  setup: Setup,
  solution: Supervisor,
  { source, timeLimitMs }: Prepared,
): Promise<Result> {
  const task = { puzzle: setup.puzzle, source, timeLimitMs, boards: [setup], isAlone: true };
  return resultOfWatch(await examine(solution, task));
}

export class Runner {
  readonly #sandboxes = new Sandboxes();

  /** The `earlier` counterexamples are tried first. Code that passes is watched on one, or on the `present` board. */
  check(
    request: RunRequest,
    puzzle: PuzzleName,
    earlier: Setup[],
    present: Setup,
  ): Promise<Result | undefined> {
    return this.#run(request, puzzle, async (solution, prepared) => {
      const { source, timeLimitMs, repairs } = prepared;
      const report = await examine(solution, {
        puzzle,
        source,
        timeLimitMs,
        boards: earlier,
        onProgress: (progress) => request.onActivity(activityOf(progress)),
      });
      const result = resultOfCheck(report, repairs);
      if (report.verdict !== 'passes') return result;
      const board = [...earlier, present].find(isWatchable) ?? firstSample(puzzle);
      const watched = await watchOn(board, solution, prepared);
      return { ...result, on: watched.kind === 'passes' ? watched.on : undefined };
    });
  }

  watch(request: RunRequest, setup: Setup): Promise<Result | undefined> {
    return this.#run(request, setup.puzzle, async (solution, prepared) => {
      if (!canBePassed(setup)) return problem((words) => replayWords[words.lang].ownMarks);
      return watchOn(setup, solution, prepared);
    });
  }

  /** Python or JavaScript, in a sandbox. */
  async start(
    { solution: { source, language }, signal, onActivity }: Omit<RunRequest, 'timeLimit'>,
    calling: Calling,
  ): Promise<Supervisor> {
    const onDownload = (share: number) =>
      onActivity({ text: (words) => words.progress.downloading, share });
    const worker = await downloadWorker(signal);
    const launch =
      language === 'python'
        ? this.#sandboxes.forPython(
            worker,
            await downloadPyodide(signal, onDownload),
            source,
            calling,
          )
        : this.#sandboxes.forJavaScript(worker, prepareJavaScript(source, calling));
    onActivity({ text: (words) => words.progress.starting });
    return new Supervisor(launch, signal);
  }

  /** There is no result if the user cancels. */
  async #run(
    { solution, timeLimit, signal, onActivity }: RunRequest,
    puzzle: PuzzleName,
    use: (solution: Supervisor, prepared: Prepared) => Promise<Result>,
  ): Promise<Result | undefined> {
    const { source, repairs } = cleanSource(solution.source);
    const seconds = Number(timeLimit);
    if (source.trim() === '') return problem((words) => words.noCode);
    if (!(seconds > 0 && seconds <= MAX_TIME_LIMIT_SECONDS)) {
      return problem((words) => words.badTimeLimit(MAX_TIME_LIMIT_SECONDS));
    }
    try {
      const supervisor = await this.start(
        {
          solution: { ...solution, source },
          signal,
          onActivity,
        },
        callingOf(puzzle),
      );
      return await use(supervisor, {
        source,
        timeLimitMs: seconds * 1000,
        repairs,
      });
    } catch (error) {
      return signal.aborted ? undefined : problemFor(error);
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
