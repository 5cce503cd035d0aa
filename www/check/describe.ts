// A check's progress and result as sentences, for the page and the command alike.
import { CHECKS } from '../generated/checks.ts';
import type { Case, Diagnosis, PuzzleName } from '../generated/types.ts';
import { WORDS } from '../generated/words.ts';
import type { CheckWords } from '../i18n/check.ts';
import { replayWords } from '../i18n/replay.ts';
import type { Repair } from './clean-source.ts';
import { visitedStates } from './engine.ts';
import type { Progress, Report } from './examine.ts';
import { passes } from './finder.ts';
import type { Watched } from './observer.ts';
import { RunNarrator } from './replay/narrator.ts';
import { runOf } from './replay/run-of.ts';
import type { Failure, Note, Outcome, SourceProblem } from './types.ts';

const LONGEST_VALUE = 60;
const MOST_LOAD_NOTES = 3;

export interface Summary {
  readonly title: string;
  /** "yours 4, right 6" */
  readonly answers?: string;
  /** The first wrong step of its search, or where it crashed. */
  readonly lead?: string | undefined;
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
  return stage === 'shrinking' ? words.progress.shrinking(sizeOf(current)) : words.progress[stage];
}

export function describeProblem({ code, detail, line }: SourceProblem, words: CheckWords): string {
  const said = detail ?? (line ? words.unparsed : undefined);
  return `${words.problem[code]}.${said ? ` ${located(said, line, words)}` : ''}`;
}

export function describeAnswers({ outcome, expected }: Failure, words: CheckWords): string {
  if (outcome.type !== 'returned') return words.noAnswer(expected);
  const yours = outcome.text ?? String(outcome.value);
  return words.answers(
    yours.length > LONGEST_VALUE ? `${yours.slice(0, LONGEST_VALUE)}…` : yours,
    expected,
  );
}

export function summarize(report: Report, words: CheckWords, repairs: Repair[] = []): Summary {
  const { failure, diagnosis, slowest, solves } = report;
  const notes = [...repairs.map((repair) => words.repairs[repair]), ...notesOn(report, words)];
  if (!failure) {
    const details = [words.agreed(report.agreed)];
    if (slowest) details.push(words.slowest(duration(slowest.ms), sizeOf(slowest.on)));
    return { title: words.verdict.agreed, details, notes };
  }
  const { puzzle } = failure.setup;
  if (solves) {
    const details = [words.solvesWhy(WORDS[puzzle][words.lang].name)];
    return { title: words.solves(WORDS[solves][words.lang].name), details, notes };
  }
  const summary = summarizeRun(report.watched ?? failure, words);
  if (diagnosis)
    summary.details.push(words.likely(describeMistake(diagnosis.mistake, puzzle, words)));
  return { ...summary, notes };
}

/** What a solution did on one board, rightly or not. */
export function summarizeRun(watched: Watched, words: CheckWords): Summary {
  const { outcome, expected, replay, setup } = watched;
  const [verdict, ...details] = passes(watched, outcome)
    ? [words.verdict.right]
    : explain(outcome, words);
  const [run, own] = [replay?.is_sure ? runOf(watched) : undefined, replayWords[words.lang]];
  const narrator = run && new RunNarrator(run, words.lang);
  const isStranded = run?.ending === 'timed_out' && run.isCut && replay?.is_drained && expected < 0;
  // A search that is stuck inside one state has an empty queue too, but has more to find.
  const hasSeenAll = isStranded && run.entries.length >= visitedStates(setup);
  const unbegun = !run && replay?.divergence;
  const lead =
    (unbegun ? own.neverBegan(unbegun.line) : narrator?.note) ??
    (hasSeenAll ? own.neverStops(WORDS[setup.puzzle][words.lang].goal) : undefined);
  if (run?.divergence?.lines.length) details.push(own.linesRun(run.divergence.lines));
  if (run?.divergence && run.ending === 'threw') details.push((narrator as RunNarrator).crash);
  const title = words.onBoard(verdict, sizeOf(watched));
  return { title, answers: describeAnswers(watched, words), lead, details, notes: [] };
}

/** How the entries were understood, in one line. */
export function describeReading({ replay }: Watched, words: CheckWords): string {
  const own = replayWords[words.lang];
  if (!replay) return own.unread;
  const { numbers, origin } = replay.roles;
  const reading = own.reading(numbers.map((role) => own.roles[role]).join(', '), origin);
  return replay.is_sure ? `${reading}.` : `${reading}. ${own.doubtful}`;
}

function explain(outcome: Outcome, words: CheckWords): [verdict: string, ...details: string[]] {
  const { verdict } = words;
  switch (outcome.type) {
    case 'returned': {
      const { typeName, value } = outcome;
      if (Number.isInteger(value)) return [verdict.wrong];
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

function notesOn(report: Report, words: CheckWords): string[] {
  const {
    skipped = [],
    leftOut = 0,
    tooDeep = 0,
    mayShrinkFurther = false,
    hasFlooded = false,
  } = report;
  const untried = skipped.filter(({ error }) => !error).map(({ line }) => line);
  const failed = skipped.flatMap(({ line, error }) =>
    error ? words.failedToLoad(line, error) : [],
  );
  return [
    mayShrinkFurther && words.mayShrinkFurther,
    leftOut > 0 && !report.failure && words.leftOut(leftOut),
    tooDeep > 0 && words.tooDeep(tooDeep),
    report.renamed !== undefined && words.renamed(report.renamed),
    hasFlooded && words.flood,
    ...report.notes.map((note) => describeNote(note, words)),
    untried.length > 0 && words.skipped(untried),
    ...failed.slice(0, MOST_LOAD_NOTES),
  ].filter((note) => note !== false);
}

export function describeNote(note: Note, { notes }: CheckWords): string {
  switch (note.code) {
    case 'imports':
      return notes.imports(note.names.join(', '));
    case 'chosen':
      return notes.chosen(note.name, note.line);
    case 'untried':
      return notes.untried(note.count);
    case 'stray':
      return notes.stray(note.line, note.what);
  }
}

/** It completes "a solver that …". */
export function describeMistake(
  mistake: Diagnosis['mistake'],
  puzzle: PuzzleName,
  words: CheckWords,
): string {
  const mistakes = { ...words.mistakes, ...CHECKS[puzzle].mistakes[words.lang] };
  return mistakes[mistake as keyof typeof mistakes];
}

function located(text: string, line: number | undefined, words: CheckWords): string {
  return line ? words.atLine(line, text) : text;
}

function duration(ms: number): string {
  return ms < 1000 ? `${Math.ceil(ms)} ms` : `${Number((ms / 1000).toFixed(1))} s`;
}
