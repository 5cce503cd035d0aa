// One press of the button: from the pasted text to a report.
import type { PuzzleName } from '../../engine/types.ts';
import type { CheckWords } from '../../i18n/check.ts';
import { describeProblem, describeProgress } from '../describe.ts';
import { examine, MAX_TIME_LIMIT_SECONDS, type Report } from '../examine.ts';
import { guessLanguage, solvesOtherPuzzle } from '../guess.ts';
import { prepareJavaScript } from '../prepare-javascript.ts';
import { DownloadError, downloadPyodide, downloadWorker } from '../sandbox/download.ts';
import { inSandbox } from '../sandbox/frame.ts';
import type { Job } from '../sandbox/worker.ts';
import { SourceError, Supervisor } from '../supervisor.ts';
import type { Draft } from './draft.ts';

/** Text that is worded only as it is drawn, so that it follows a change of language. */
export type Wording = (words: CheckWords) => string;

export interface Activity {
  readonly text: Wording;
  /** From 0 to 1, where it is known. */
  readonly share?: number | undefined;
}

export type Result =
  | { readonly type: 'report'; readonly report: Report; readonly isOtherPuzzle: boolean }
  | { readonly type: 'problem'; readonly text: Wording; readonly line?: number | undefined }
  | { readonly type: 'cancelled' };

export async function runCheck(
  { source, language, timeLimit }: Draft,
  puzzle: PuzzleName,
  signal: AbortSignal,
  onActivity: (activity: Activity) => void,
): Promise<Result> {
  const seconds = Number(timeLimit);
  if (source.trim() === '') return problem((words) => words.noCode);
  if (guessLanguage(source) === 'other') return problem((words) => words.otherLanguage);
  if (!(seconds > 0 && seconds <= MAX_TIME_LIMIT_SECONDS)) {
    return problem((words) => words.badTimeLimit(MAX_TIME_LIMIT_SECONDS));
  }
  try {
    const onDownload = (share: number) =>
      onActivity({ text: (words) => words.progress.downloading, share });
    const job: Job =
      language === 'python'
        ? { language, source, files: await downloadPyodide(signal, onDownload) }
        : { language, script: prepareJavaScript(source) };
    onActivity({ text: (words) => words.progress.starting });
    const launch = inSandbox(await downloadWorker(signal), job);
    const report = await examine(new Supervisor(launch, signal), {
      puzzle,
      timeLimitMs: seconds * 1000,
      onProgress: (progress) =>
        onActivity({
          text: (words) => describeProgress(progress, words),
          share: progress.stage === 'searching' ? progress.done / progress.total : undefined,
        }),
    });
    return { type: 'report', report, isOtherPuzzle: solvesOtherPuzzle(source, puzzle) };
  } catch (error) {
    return signal.aborted ? { type: 'cancelled' } : problemFor(error);
  }
}

function problemFor(error: unknown): Result {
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
