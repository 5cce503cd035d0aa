// What a press of a button has come to, in the form in which it is shown and kept.
import type { Repair } from '../../check/clean-source.ts';
import {
  describeAnswers,
  describeResemblance,
  type Summary,
  summarize,
  summarizeRun,
} from '../../check/describe.ts';
import type { Checked } from '../../check/engine.ts';
import { runOf } from '../../check/replay/run-of.ts';
import { judgeProblems } from '../../engine/print.ts';
import type { TriedMove } from '../../engine/timeline.ts';
import type {
  Answer,
  Cause,
  PuzzleName,
  Resemblance,
  Roles,
  Setup,
  Trial,
  Verdict,
} from '../../generated/types.ts';
import { type CheckWords, checkWords } from '../../i18n/check.ts';
import type { Translated } from '../../i18n/lang.ts';
import { replayWords } from '../../i18n/replay.ts';
import type { Run } from '../../model/run.ts';

/** Its words are there in both languages, so that it follows a change of language. */
export interface Result {
  /** A `problem` is a reason why the code was not run. A `plain` answer had nothing to be held against. */
  readonly kind: Verdict | 'problem' | 'plain';
  readonly summary: Translated<Summary>;
  /** The line of a crash, or of a problem. */
  readonly line?: number | undefined;
  readonly cause?: Cause | undefined;
  readonly on?: Example | undefined;
  readonly other?: OtherPuzzle | undefined;
  /** The same result with the search read by the user's roles, if those fit. It is not kept. */
  readonly reread?: ((roles: Roles) => Result | undefined) | undefined;
}

/** The board that a result is about. */
export interface Example {
  readonly setup: Setup;
  readonly expected: Answer;
  readonly caption: Translated<string>;
  readonly output?: string | undefined;
  readonly run?: Run | undefined;
  /** Whether the run is more than a guess. */
  readonly isSure: boolean;
  /** Whether a check found it, so that it is a fair test. */
  readonly isCounterexample?: boolean;
  /** Neither of these is kept. */
  readonly trial?: Trial | undefined;
  readonly illegal?: TriedMove | undefined;
}

/** What the code looks like instead. */
export interface OtherPuzzle {
  readonly puzzles: PuzzleName[];
  readonly words: Translated<{ title: string; why: string }>;
}

export function translated<T>(word: (words: CheckWords) => T): Translated<T> {
  return { en: word(checkWords.en), ko: word(checkWords.ko) };
}

export function resultOfCheck(report: Checked, repairs: Repair[]): Result {
  const { verdict, shown, diagnosis } = report;
  return {
    ...basicResult(report, (corrected) => resultOfCheck(corrected, repairs)),
    summary: translated((words) => summarize(report, words, repairs)),
    on: shown && {
      ...exampleOf(shown),
      illegal: diagnosis?.illegal,
      isCounterexample: verdict === 'fails',
    },
  };
}

export function resultOfWatch(report: Checked): Result {
  const { shown } = report;
  if (!shown) return problem((words) => words.tooDeepToWatch);
  const isFair = judgeProblems(shown.setup).length === 0;
  return {
    ...basicResult(report, resultOfWatch),
    summary: translated((words) => ({
      ...summarizeRun(shown, words, report.cause),
      notes: isFair ? [] : [replayWords[words.lang].notJudged],
    })),
    on: exampleOf(shown),
  };
}

function basicResult(
  { verdict, shown, cause, solves, reread }: Checked,
  resultOf: (corrected: Checked) => Result,
): Omit<Result, 'summary'> {
  return {
    kind: verdict,
    cause,
    line: shown?.outcome.type === 'threw' ? shown.outcome.line : undefined,
    other: solves && shown && otherPuzzle(solves, shown.setup.puzzle),
    reread(roles) {
      const corrected = reread(roles);
      return corrected && resultOf(corrected);
    },
  };
}

export function problem(text: (words: CheckWords) => string, line?: number): Result {
  const summary = translated((words) => ({ title: text(words), details: [], notes: [] }));
  return { kind: 'problem', summary, line };
}

export function otherPuzzle(solves: Resemblance, puzzle: PuzzleName): OtherPuzzle {
  return {
    puzzles: solves.puzzles,
    words: translated((words) => describeResemblance(solves, puzzle, words)),
  };
}

function exampleOf(trial: Trial): Example {
  return {
    setup: trial.setup,
    expected: trial.expected,
    caption: translated((words) => describeAnswers(trial, words)),
    output: trial.outcome.output,
    run: runOf(trial),
    isSure: !!trial.replay?.is_sure,
    trial,
  };
}
