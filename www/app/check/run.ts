// One press of the button: from the pasted text to a report.

import { describeProblem, describeProgress } from '../../check/describe.ts';
import { examine, MAX_TIME_LIMIT_SECONDS, type Report } from '../../check/examine.ts';
import { guessLanguage } from '../../check/guess.ts';
import { prepareJavaScript } from '../../check/prepare-javascript.ts';
import { DownloadError, downloadPyodide, downloadWorker } from '../../check/sandbox/download.ts';
import { inSandbox } from '../../check/sandbox/frame.ts';
import type { Job } from '../../check/sandbox/worker.ts';
import { SourceError, Supervisor } from '../../check/supervisor.ts';
import { CHECKS } from '../../generated/checks.ts';
import type { PuzzleName } from '../../generated/types.ts';
import type { CheckWords } from '../../i18n/check.ts';
import type { Solution } from '../../model/workspace.ts';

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
  { source, language }: Solution,
  timeLimit: string,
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
        : { language: 'javascript', script: prepareJavaScript(source) };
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
    return { type: 'report', report, isOtherPuzzle: CHECKS[puzzle].looksForeign(source) };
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
