// A board exactly as the judge writes it crosses to Rust once, as one flat buffer. Anything else
// goes to the reader, which alone decides what is forgiven and what is an error.
import { type Answer, MAX_SIDE, type PuzzleName } from '../generated/types.ts';
import { assertLoaded } from './load.ts';
import { type BoardInput, readBoard } from './read.ts';
import { answerOf } from './setup.ts';

/** A puzzle's own export: it takes a byte a cell, and has no answer for what the judge never writes. */
type Solver<T = number> = (cells: Uint8Array, rows: number, cols: number) => T | undefined;

/** The answer to a puzzle whose judge passes strings. */
export function solveStrings<T extends Answer>(
  board: BoardInput,
  puzzle: PuzzleName,
  solver: Solver<T>,
): T {
  assertLoaded();
  return solveLetters(board, solver) ?? (answerOf(readBoard(board, puzzle)) as T);
}

/** The answer to a puzzle whose judge passes arrays of digits. */
export function solveIntegers(board: BoardInput, puzzle: PuzzleName, solver: Solver): number {
  assertLoaded();
  return solveNumbers(board, solver) ?? (answerOf(readBoard(board, puzzle)) as number);
}

/** Up to this many cells, a loop is quicker than a call to the encoder. */
const FEW_CELLS = 64;
/** Rows are joined in batches of about this many cells, since a huge string is slow to allocate. */
const BATCH_CELLS = 32_768;

const encoder = new TextEncoder();
/** The buffer that every call shares, as bytes and for wider writes. */
let cells = new Uint8Array(0);
let view = new DataView(cells.buffer);

/**
 * Sizes `cells` by the board's first row and returns that row's length, or 0 unless the board is
 * an array within the size limit.
 */
function prepare(board: unknown): number {
  if (!Array.isArray(board) || board.length > MAX_SIDE) return 0;
  const cols = board[0]?.length;
  if (!Number.isInteger(cols) || cols < 1 || cols > MAX_SIDE) return 0;
  const length = board.length * cols;
  if (length > view.byteLength) view = new DataView(new ArrayBuffer(length));
  if (length !== cells.length) cells = new Uint8Array(view.buffer, 0, length);
  return cols;
}

export function solveLetters<T>(board: BoardInput, solver: Solver<T>): T | undefined {
  const cols = prepare(board);
  if (cols === 0) return undefined;
  const rows = board as readonly string[];
  for (let row = 0; row < rows.length; row++) {
    const line = rows[row];
    if (typeof line !== 'string' || line.length !== cols) return undefined;
  }
  const isAscii = cells.length <= FEW_CELLS ? copyLetters(rows, cols) : encodeLetters(rows, cols);
  return isAscii ? solver(cells, rows.length, cols) : undefined;
}

function copyLetters(rows: readonly string[], cols: number): boolean {
  const bytes = cells;
  let at = 0;
  let bits = 0;
  for (const line of rows) {
    for (let col = 0; col < cols; col++) {
      const code = line.charCodeAt(col);
      bits |= code;
      bytes[at++] = code;
    }
  }
  return bits < 0x80;
}

function encodeLetters(rows: readonly string[], cols: number): boolean {
  const batch = Math.floor(BATCH_CELLS / cols);
  for (let row = 0; row < rows.length; row += batch) {
    const text = rows.slice(row, row + batch).join('');
    const { read, written } = encoder.encodeInto(text, row ? cells.subarray(row * cols) : cells);
    if (read !== text.length || written !== read) return false;
  }
  return true;
}

export function solveNumbers<T>(board: BoardInput, solver: Solver<T>): T | undefined {
  const cols = prepare(board);
  if (cols === 0) return undefined;
  for (let row = 0; row < board.length; row++) {
    const line: unknown = board[row];
    const isCopied = Array.isArray(line)
      ? line.length === cols && copyArray(line, row * cols)
      : isTypedArray(line) && line.length === cols && copyTyped(line, row * cols);
    if (!isCopied) return undefined;
  }
  return solver(cells, board.length, cols);
}

/**
 * Checks each cell first, since storing it would turn 256, 0.5 or null into 0. Four cells at a time
 * take half as long as one.
 */
function copyArray(line: readonly unknown[], at: number): boolean {
  const out = view;
  const cols = line.length;
  let col = 0;
  for (; col + 4 <= cols; col += 4) {
    const a = line[col];
    const b = line[col + 1];
    const c = line[col + 2];
    const d = line[col + 3];
    if (!(isInt32(a) && isInt32(b) && isInt32(c) && isInt32(d)) || (a | b | c | d) >>> 4)
      return false;
    out.setInt32(at + col, a | (b << 8) | (c << 16) | (d << 24), true);
  }
  for (; col < cols; col++) {
    const cell = line[col];
    if (!isInt32(cell) || cell >>> 4) return false;
    out.setUint8(at + col, cell);
  }
  return true;
}

function isInt32(value: unknown): value is number {
  return typeof value === 'number' && value === (value | 0);
}

function isTypedArray(value: unknown): value is ArrayLike<unknown> {
  return ArrayBuffer.isView(value);
}

/** Apart from `copyArray`, whose loop would slow down for good once it had met a typed array. */
function copyTyped(line: ArrayLike<unknown>, at: number): boolean {
  if (line instanceof Uint8Array) {
    // Bytes arrive unchanged, so Rust can check them.
    cells.set(line, at);
    return true;
  }
  for (let col = 0; col < line.length; col++) {
    const cell = line[col];
    if (!isInt32(cell) || cell >>> 4) return false;
    cells[at + col] = cell;
  }
  return true;
}
