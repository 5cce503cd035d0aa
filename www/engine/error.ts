// A refused board, and what the reader has to say in words.
import {
  type Note as BareNote,
  type BoardErrorCode,
  PUZZLE_NAMES,
  type Span,
} from '../generated/types.ts';
import { WORDS } from '../generated/words.ts';
import type { Lang } from '../i18n/lang.ts';
import { type Cause, type Facts, type Refused, readingWords } from '../i18n/reading.ts';
import { allMarks, markWords, specOf } from './spec.ts';

/** What Rust reports about a refused board, and what the text has at that place. */
export interface Problem extends Refused {
  /** The line of the text that `span` starts on, from 0. */
  readonly line?: number | undefined;
  /** The start of the text in `span`, or an array's wrong cell, made safe to show. */
  readonly excerpt?: string | undefined;
}

/** Something that the reader dropped or reinterpreted. */
export interface Note extends BareNote {
  readonly excerpt: string;
}

/** A refused board. `row` and `col` count from 0; the message counts from 1. */
export class BoardError extends Error implements Problem {
  override readonly name = 'BoardError';
  declare readonly code: BoardErrorCode;
  declare readonly row?: number;
  declare readonly col?: number;
  /** The place in the input, where that was text. */
  declare readonly span?: Span;

  constructor(problem: Problem) {
    super(describeError(problem, 'en'));
    for (const [key, value] of Object.entries(problem)) {
      if (value !== undefined) Object.assign(this, { [key]: value });
    }
  }
}

/** Calls into Rust, turning the record that it throws into a `BoardError`. */
export function orBoardError<T>(call: () => T): T {
  try {
    return call();
  } catch (thrown) {
    throw thrown instanceof Error ? thrown : new BoardError(thrown as Problem);
  }
}

/** The cause and the place of a refusal. Rows, columns and lines count from 1. */
export function describeError(problem: Problem, lang: Lang): string {
  const words = readingWords[lang];
  const { code, reason, board } = problem;
  const wording = words.errors[reason ?? (code.replace(/^(missing|multiple)_.*/, '$1') as Cause)];
  const message = typeof wording === 'string' ? wording : wording(factsOf(problem, lang));
  return board === undefined ? message : words.board(board + 1) + message;
}

function factsOf(problem: Problem, lang: Lang): Facts {
  const words = readingWords[lang];
  const { row, col, line, puzzle = PUZZLE_NAMES[0], wanted = puzzle } = problem;
  const spec = specOf({ puzzle });
  const marks = allMarks(spec);
  const mark = marks.find(({ name }) => name === problem.mark) ?? spec.start;
  let at = line === undefined ? '' : words.line(line + 1);
  if (row !== undefined && col !== undefined) at = words.cell(row + 1, col + 1);
  return {
    ...problem,
    ...WORDS[puzzle][lang],
    ...markWords(spec, mark, lang),
    at,
    letter: mark.letter,
    alphabet: [spec.free, spec.wall, ...marks.map(({ letter }) => letter)].join(' '),
    anyCells: [...new Set(PUZZLE_NAMES.map((name) => WORDS[name][lang].cells))],
    wantedName: WORDS[wanted][lang].name,
  };
}

export function describeNote(note: Note, lang: Lang): string {
  const wording = readingWords[lang].notes[note.kind];
  return typeof wording === 'string' ? wording : wording(note);
}
