// A check's progress and result as sentences, for the page and the command alike.
import { answerText, isNoWay } from '../engine/answer.ts';
import { DEFAULT_OPTIONS, withSearch } from '../engine/search.ts';
import { specOf } from '../engine/spec.ts';
import { CHECKS } from '../generated/checks.ts';
import type {
  Cause,
  Diagnosis,
  Divergence,
  Doubt,
  Outcome,
  Progress,
  PuzzleName,
  Replay,
  Resemblance,
  Trial,
} from '../generated/types.ts';
import { WORDS } from '../generated/words.ts';
import type { CheckWords } from '../i18n/check.ts';
import { replayWords } from '../i18n/replay.ts';
import { RunNarrator } from '../model/run-narrator.ts';
import type { Repair } from './clean-source.ts';
import { describeCause } from './describe-cause.ts';
import { describeNote, located } from './describe-source.ts';
import type { Checked } from './engine.ts';
import { runOf } from './replay/run-of.ts';

const LONGEST_VALUE = 60;
const LIST = /\[[-\d, ]+\]/g;

export interface Summary {
  readonly title: string;
  /** "yours 4, right 6" */
  readonly answers?: string;
  /** The first wrong step of its search, or where it crashed. */
  readonly lead?: string | undefined;
  /** Why that happened, or why it is slow. */
  readonly cause?: string | undefined;
  readonly details: string[];
  /** What is worth knowing but is not the result. */
  readonly notes: string[];
}

export function sizeOf({ rows, cols }: { rows: number; cols: number }): string {
  return `${rows}×${cols}`;
}

export function describeProgress(progress: Progress, words: CheckWords): string {
  const { stage, done, total } = progress;
  if (stage === 'searching') return words.progress.searching(done, total, sizeOf(progress));
  return stage === 'shrinking' ? words.progress.shrinking(sizeOf(progress)) : words.progress[stage];
}

export function describeAnswers({ outcome, expected }: Trial, words: CheckWords): string {
  const right = shortened(answerText(expected));
  if (outcome.type !== 'returned') return words.noAnswer(right);
  const { value, text = String(value) } = outcome;
  return words.answers(shortened(Array.isArray(value) ? answerText(value) : text), right);
}

export function shortened(value: string): string {
  return value.length > LONGEST_VALUE ? `${value.slice(0, LONGEST_VALUE)}…` : value;
}

export function summarize(report: Checked, words: CheckWords, repairs: Repair[] = []): Summary {
  const { verdict, shown, diagnosis, slowest, doubts } = report;
  const notes = describeNotes(report, words, repairs);
  if (verdict === 'fails' && shown) {
    const summary = summarizeRun(shown, words, report.cause);
    if (diagnosis && diagnosis.mistake !== report.cause?.name)
      summary.details.push(describeDiagnosis(diagnosis, shown.setup.puzzle, words));
    return { ...summary, notes };
  }
  if (doubts.length > 0) {
    const details = doubts.map((doubt) => describeDoubt(doubt, words));
    const cause = shown && summarizeRun(shown, words, report.cause).cause;
    return {
      title: words.unsure,
      cause,
      details,
      notes: [words.noneFailed(report.agreed), ...notes],
    };
  }
  const details = [words.agreed(report.agreed)];
  if (slowest) details.push(words.slowest(duration(slowest.ms), sizeOf(slowest)));
  return { title: words.verdict.agreed, details, notes };
}

export function describeDoubt(doubt: Doubt, words: CheckWords): string {
  switch (doubt.kind) {
    case 'left_out':
      return words.leftOut[doubt.why](doubt.count);
    case 'deep_recursion':
      return words.deepRecursion(sizeOf(doubt));
    case 'slow': {
      const { small, large } = doubt.growth;
      return words.slow(small.side, large.side, Math.round(large.work / small.work));
    }
    case 'newer_than_judge':
      return words.newer(doubt.line, doubt.feature, doubt.since, doubt.judge);
  }
}

/** `puzzle` is the one that the solution was checked as. */
export function describeResemblance(
  { puzzles, by }: Resemblance,
  puzzle: PuzzleName,
  words: CheckWords,
): { title: string; why: string } {
  const nameOf = (it: PuzzleName): string => WORDS[it][words.lang].name;
  return { title: words.looksLike(puzzles.map(nameOf)), why: words.because[by](nameOf(puzzle)) };
}

function describeDiagnosis({ mistake }: Diagnosis, puzzle: PuzzleName, words: CheckWords): string {
  const pattern = words.patterns[mistake as keyof CheckWords['patterns']];
  return pattern ?? words.likely(describeMistake(mistake, puzzle, words));
}

/** What a solution did on one board, rightly or not. */
export function summarizeRun(trial: Trial, words: CheckWords, found?: Cause): Summary {
  const { outcome, expected, replay, setup } = trial;
  const [verdict, ...details] = trial.isRight
    ? [words.verdict.right]
    : describeOutcome(outcome, words, Array.isArray(expected));
  const run = replay?.is_sure ? runOf(trial) : undefined;
  const own = replayWords[words.lang];
  const narrator = run && new RunNarrator(run, words.lang);
  const isStranded =
    run?.ending === 'timed_out' &&
    run.isCut &&
    replay?.is_drained &&
    isNoWay(expected) &&
    !!setup.marks[0];
  // A search that is stuck inside one state has an empty queue too, but has more to find.
  const hasSeenAll =
    isStranded &&
    run.entries.length >= withSearch(setup, DEFAULT_OPTIONS, (it) => it.entries.length);
  const unbegun = !run && replay?.divergence;
  const beforeAny = ({ kind, line }: Divergence): string =>
    kind === 'wrong_count'
      ? words.nothingToSearch(line, answerText(expected))
      : own.neverBegan(line);
  const lead =
    (unbegun ? beforeAny(unbegun) : narrator?.note) ??
    (hasSeenAll ? own.neverStops(WORDS[setup.puzzle][words.lang].goal) : undefined);
  if (run?.divergence?.lines.length) details.push(own.linesRun(run.divergence.lines));
  if (run?.divergence && run.ending === 'threw') details.push((narrator as RunNarrator).crash);
  if (outcome.onLargeStack) details.push(words.neededLargeStack);
  const title = words.onBoard(verdict, sizeOf(setup));
  const cause =
    found && describeCause(found, (it) => narrator?.place(it) ?? '', words.lang, specOf(setup));
  const answers = describeAnswers(trial, words);
  return { title, answers, lead: lead?.replace(LIST, shortened), cause, details, notes: [] };
}

/** How the entries were understood, in one line. */
export function describeReading(
  { replay }: { replay?: Replay | undefined },
  words: CheckWords,
): string {
  const own = replayWords[words.lang];
  if (!replay) return own.unread;
  const { numbers, origin } = replay.roles;
  const reading = own.reading(numbers.map((role) => own.roles[role]).join(', '), origin);
  return replay.is_sure ? `${reading}.` : `${reading}. ${own.doubtful}`;
}

/** One that is not right. */
export function describeOutcome(
  outcome: Outcome,
  words: CheckWords,
  wantsList = false,
): [verdict: string, ...details: string[]] {
  const { verdict } = words;
  switch (outcome.type) {
    case 'returned': {
      const { typeName, value } = outcome;
      // A test program cuts a long list short.
      const isList = Array.isArray(value)
        ? value.every(Number.isInteger)
        : /^\[[-\d,]+$/.test(outcome.text ?? '');
      if (wantsList ? isList : Number.isInteger(value)) return [verdict.wrong];
      if (wantsList) return [verdict.wrongType, words.notAList];
      const type =
        typeName && typeName !== 'number' && typeName !== 'float'
          ? words.types.named(typeName)
          : (outcome.text ?? words.types.fraction);
      return [verdict.wrongType, words.wrongType(type)];
    }
    case 'threw': {
      const meaning = words.signals.get(outcome.message);
      const message = meaning ? `${outcome.message} (${meaning})` : outcome.message;
      return [verdict.threw, located(message, outcome.line, words)];
    }
    case 'timed_out':
      if (outcome.outOfMemory) return [verdict.outOfMemory, words.outOfMemory];
      return [verdict.timedOut, words.timedOut(duration(outcome.limitMs ?? 0))];
  }
}

export function describeNotes(report: Checked, words: CheckWords, repairs: Repair[]): string[] {
  return [
    ...repairs.map((repair) => words.repairs[repair]),
    ...(report.mayShrinkFurther ? [words.mayShrinkFurther] : []),
    ...report.notes.map((note) => describeNote(note, words)),
  ];
}

/** It completes "a solver that …". */
export function describeMistake(
  mistake: Diagnosis['mistake'],
  puzzle: PuzzleName,
  words: CheckWords,
): string {
  const mistakes = { ...words.mistakes, ...CHECKS[puzzle]?.mistakes[words.lang] };
  return mistakes[mistake as keyof typeof mistakes];
}

function duration(ms: number): string {
  return ms < 1000 ? `${Math.ceil(ms)} ms` : `${Number((ms / 1000).toFixed(1))} s`;
}
