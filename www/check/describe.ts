// A check's progress and result as sentences, for the page and the command alike.
import { CHECKS } from '../generated/checks.ts';
import type { Case } from '../generated/types.ts';
import type { CheckWords } from '../i18n/check.ts';
import type { Progress, Report } from './examine.ts';
import type { Failure, Outcome, SourceProblem } from './types.ts';

const LONGEST_VALUE = 60;
const MOST_LOAD_NOTES = 3;

export interface Summary {
  readonly title: string;
  /** "yours 4, right 6" */
  readonly answers?: string;
  readonly details: string[];
  /** What is worth knowing but is not the result. */
  readonly notes: string[];
}

export function sizeOf({ setup }: Case): string {
  return `${setup.rows}×${setup.cols}`;
}

export function describeProgress(
  { stage, done, total, current }: Progress,
  words: CheckWords,
): string {
  if (stage === 'searching') return words.progress.searching(done, total, sizeOf(current));
  return stage === 'shrinking'
    ? words.progress.shrinking(sizeOf(current))
    : words.progress.diagnosing;
}

export function describeProblem({ code, detail, line }: SourceProblem, words: CheckWords): string {
  return `${words.problem[code]}.${detail ? ` ${located(detail, line, words)}` : ''}`;
}

export function describeAnswers({ outcome, expected }: Failure, words: CheckWords): string {
  if (outcome.type !== 'returned') return words.noAnswer(expected);
  const yours = outcome.text ?? String(outcome.value);
  return words.answers(
    yours.length > LONGEST_VALUE ? `${yours.slice(0, LONGEST_VALUE)}…` : yours,
    expected,
  );
}

export function summarize(report: Report, words: CheckWords): Summary {
  const { failure, diagnosis, slowest } = report;
  const notes = notesOn(report, words);
  if (!failure) {
    const details = [words.agreed(report.agreed)];
    if (slowest) details.push(words.slowest(duration(slowest.ms), sizeOf(slowest.on)));
    return { title: words.verdict.agreed, details, notes };
  }
  const [verdict, ...details] = explain(failure.outcome, report.timeLimitMs, words);
  const mistakes = { ...words.mistakes, ...CHECKS[failure.setup.puzzle].mistakes[words.lang] };
  if (diagnosis) details.push(words.likely(mistakes[diagnosis.mistake as keyof typeof mistakes]));
  const title = words.onBoard(verdict, sizeOf(failure));
  return { title, answers: describeAnswers(failure, words), details, notes };
}

function explain(
  outcome: Outcome,
  limitMs: number,
  words: CheckWords,
): [verdict: string, ...details: string[]] {
  const { verdict } = words;
  switch (outcome.type) {
    case 'returned':
      return outcome.text === undefined ? [verdict.wrong] : [verdict.wrongType, words.wrongType];
    case 'threw':
      return [verdict.threw, located(outcome.message, outcome.line, words)];
    case 'timed_out':
      if (outcome.outOfMemory) return [verdict.outOfMemory, words.outOfMemory];
      return [verdict.timedOut, words.timedOut(duration(limitMs))];
  }
}

function notesOn(report: Report, words: CheckWords): string[] {
  const untried = report.skipped.filter(({ error }) => !error).map(({ line }) => line);
  const failed = report.skipped.flatMap(({ line, error }) =>
    error ? words.failedToLoad(line, error) : [],
  );
  return [
    report.mayShrinkFurther && words.mayShrinkFurther,
    report.leftOut > 0 && !report.failure && words.leftOut(report.leftOut),
    report.hasFlooded && words.flood,
    untried.length > 0 && words.skipped(untried),
    ...failed.slice(0, MOST_LOAD_NOTES),
  ].filter((note) => note !== false);
}

function located(text: string, line: number | undefined, words: CheckWords): string {
  return line ? words.atLine(line, text) : text;
}

function duration(ms: number): string {
  return ms < 1000 ? `${Math.ceil(ms)} ms` : `${Number((ms / 1000).toFixed(1))} s`;
}
