// Every board enters through here.
import * as wasm from '#wasm';
import {
  type Note as BareNote,
  MAX_SIDE,
  MAX_TEXT_BYTES,
  PUZZLE_NAMES,
  type PuzzleName,
  type Setup,
} from '../generated/types.ts';
import { WORDS } from '../generated/words.ts';
import { BoardError, type Note, type Problem } from './error.ts';
import { excerptOf, nameOf } from './excerpt.ts';
import { assertTextFits } from './limits.ts';
import { lettersOf, specOf } from './spec.ts';

export interface Reading {
  readonly setup: Setup;
  readonly notes: Note[];
}

/** Text as people paste it, or an array of rows: strings, arrays of cells or typed arrays. */
export type BoardInput = string | readonly (string | ArrayLike<string | number>)[];

interface Wanted {
  readonly puzzle?: PuzzleName | undefined;
  /** Without `puzzle`, cells that fit several puzzles equally are read as this one. */
  readonly inHand?: PuzzleName | undefined;
  /** More boards than this are refused. */
  readonly most?: number;
}

/** Reads one board, which may lack its start or its goal. */
export function readSetup(input: unknown, puzzle?: PuzzleName, inHand?: PuzzleName): Setup {
  return read(input, { puzzle, inHand, most: 1 }, false, ({ setup }) => setup)[0] as Setup;
}

/** Reads one whole board. */
export function readBoard(input: unknown, puzzle?: PuzzleName): Setup {
  return readWithNotes(input, puzzle).setup;
}

/** Reads one whole board, and says what was dropped or reinterpreted. */
export function readWithNotes(input: unknown, puzzle?: PuzzleName): Reading {
  return read(input, { puzzle, most: 1 }, true, (reading) => reading)[0] as Reading;
}

/** Reads every board in a text, at least one and each whole, and keeps what `keep` makes of it. */
export function readBoards<T>(text: string, wanted: Wanted, keep: (reading: Reading) => T): T[] {
  return read(text, wanted, true, keep);
}

/** The other puzzles that are written with the same cells. */
export function lookalikes(puzzle: PuzzleName): PuzzleName[] {
  return PUZZLE_NAMES.filter((other) => other !== puzzle && cellsOf(other) === cellsOf(puzzle));
}

/** Says which puzzle a board was taken for, and for each lookalike how to `ask` for that instead. */
export function lookalikeNotes(puzzle: PuzzleName, ask: (other: PuzzleName) => string): string[] {
  const others = lookalikes(puzzle).map((other) => ` For ${WORDS[other].en.name}, ${ask(other)}.`);
  return others.length > 0 ? [`Read as ${WORDS[puzzle].en.name}.${others.join('')}`] : [];
}

/** Those notes for a refusal that the same cells may not get as another puzzle's. */
export function lookalikeAdvice(
  { code, puzzle }: Problem,
  ask: (other: PuzzleName) => string,
): string[] {
  return code === 'bad_start' && puzzle ? lookalikeNotes(puzzle, ask) : [];
}

function cellsOf(puzzle: PuzzleName): string {
  return lettersOf(specOf({ puzzle })).sort().join('');
}

function read<T>(
  input: unknown,
  { puzzle, inHand, most = MAX_TEXT_BYTES }: Wanted,
  whole: boolean,
  keep: (reading: Reading) => T,
): T[] {
  const isArray = Array.isArray(input);
  if (!isArray && typeof input !== 'string') {
    throw new TypeError(`board must be a string or an array of rows, not ${nameOf(input)}`);
  }
  const text = isArray ? rowsAsText(input) : input;
  assertTextFits(text);
  const kept: T[] = [];
  const quoted = (note: BareNote): Note => ({
    ...note,
    excerpt: excerptOf(text.slice(note.span.start, note.span.end)),
  });
  try {
    wasm.read(text, puzzle, inHand, whole, most - 1, isArray, ({ setup, notes }) => {
      kept.push(keep({ setup, notes: notes.map(quoted) }));
    });
    return kept;
  } catch (thrown) {
    if (thrown instanceof Error) throw thrown;
    const problem = inText(thrown as Problem, text);
    const advice = puzzle ? [] : lookalikeAdvice(problem, (it) => `pass { puzzle: '${it}' }`);
    throw new BoardError(isArray ? inArray(problem, input) : problem, advice.join(' '));
  }
}

function inText(problem: Problem, text: string): Problem {
  if (!problem.span) return problem;
  const { start, end } = problem.span;
  let line = 0;
  for (let index = 0; index < start; index++) {
    if (text[index] === '\n' || (text[index] === '\r' && text[index + 1] !== '\n')) line++;
  }
  return { ...problem, line, excerpt: excerptOf(text.slice(start, end)) };
}

/** An array has no text to point into, and its wrong cell is shown as the caller gave it. */
function inArray(problem: Problem, rows: (string | ArrayLike<unknown>)[]): Problem {
  const { row = -1, col } = problem;
  const isReplaced = problem.excerpt === WRONG_CELL && col !== undefined;
  const excerpt = isReplaced ? nameOf(rows[row]?.[col]) : problem.excerpt;
  return { ...problem, excerpt, span: undefined, line: undefined };
}

/** Stands in for a cell that is not one character. */
const WRONG_CELL = '\ufffd';

/** One line for each row and one character for each cell. Sizes are checked before any copy. */
function rowsAsText(rows: unknown[]): string {
  if (rows.length > MAX_SIDE) throw new BoardError({ code: 'too_large' });
  const lines: string[] = [];
  for (let index = 0; index < rows.length; index++) {
    const row = rows[index];
    if (!isRow(row)) {
      throw new TypeError(
        `board[${index}] must be a string or an array of cells, not ${nameOf(row)}`,
      );
    }
    if (row.length > MAX_SIDE) throw new BoardError({ code: 'too_large' });
    lines.push(typeof row === 'string' ? row.replaceAll('\n', WRONG_CELL) : cellsAsText(row));
  }
  return lines.join('\n');
}

function isRow(row: unknown): row is string | ArrayLike<unknown> {
  return (
    typeof row === 'string' || Array.isArray(row) || (ArrayBuffer.isView(row) && 'length' in row)
  );
}

function cellsAsText(cells: ArrayLike<unknown>): string {
  let line = '';
  for (let col = 0; col < cells.length; col++) {
    const cell = cells[col];
    const isPlain =
      typeof cell === 'number' || typeof cell === 'string' || typeof cell === 'bigint';
    const text = isPlain ? String(cell) : '';
    line += /^[!-~！-～]$/.test(text) ? text : WRONG_CELL;
  }
  return line;
}
