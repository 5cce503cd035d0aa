// A board exactly as the judge writes it crosses to Rust once, as one flat buffer. Anything else
// goes to the reader, which alone decides what is forgiven and what is an error.
import * as wasm from '#wasm';
import { assertLoaded } from './load.ts';
import { type BoardInput, readBoard } from './read.ts';
import { answerOf, MAX_SIDE } from './setup.ts';

/** The least number of slides that stops the robot on G, or -1. */
export function solve_ricochet(board: BoardInput): number {
  assertLoaded();
  return solveLetters(board) ?? answerOf(readBoard(board, 'ricochet'));
}

/** The least number of shifts and turns that brings the robot to the goal, or -1. */
export function solve_block(board: BoardInput): number {
  assertLoaded();
  return solveNumbers(board) ?? answerOf(readBoard(board, 'block'));
}

/** Up to this many cells, a loop is quicker than a call to the encoder. */
const FEW_CELLS = 100;

const encoder = new TextEncoder();
let scratch = new Uint8Array(0);

/** A buffer of exactly `length` bytes, which every call shares. */
function cellBuffer(length: number): Uint8Array {
  if (scratch.length !== length) {
    const { buffer } = scratch;
    scratch = new Uint8Array(
      length > buffer.byteLength ? new ArrayBuffer(length) : buffer,
      0,
      length,
    );
  }
  return scratch;
}

/** The length of the first row, or 0 unless the board is an array within the size limit. */
function widthOf(board: unknown): number {
  if (!Array.isArray(board) || board.length > MAX_SIDE) return 0;
  const cols: unknown = board[0]?.length;
  return typeof cols === 'number' && cols > 0 && cols <= MAX_SIDE ? cols | 0 : 0;
}

function solveLetters(board: BoardInput): number | undefined {
  const cols = widthOf(board);
  if (cols === 0) return undefined;
  const rows = board as readonly string[];
  for (let row = 0; row < rows.length; row++) {
    const line = rows[row];
    if (typeof line !== 'string' || line.length !== cols) return undefined;
  }
  const cells = cellBuffer(rows.length * cols);
  const isAscii =
    cells.length <= FEW_CELLS
      ? copyLetters(rows, cells)
      : encoder.encodeInto(rows.join(''), cells).read === cells.length;
  return isAscii ? wasm.solve_ricochet(cells, rows.length, cols) : undefined;
}

function copyLetters(rows: readonly string[], cells: Uint8Array): boolean {
  let at = 0;
  let bits = 0;
  for (const line of rows) {
    for (let col = 0; col < line.length; col++) {
      const code = line.charCodeAt(col);
      bits |= code;
      cells[at++] = code;
    }
  }
  return bits < 0x80;
}

function solveNumbers(board: BoardInput): number | undefined {
  const cols = widthOf(board);
  if (cols === 0) return undefined;
  const cells = cellBuffer(board.length * cols);
  for (let row = 0; row < board.length; row++) {
    const line: unknown = board[row];
    const isCopied = Array.isArray(line)
      ? line.length === cols && copyBits(line, cells, row * cols)
      : isTypedArray(line) && line.length === cols && copyTyped(line, cells, row * cols);
    if (!isCopied) return undefined;
  }
  return wasm.solve_block(cells, board.length, cols);
}

/** Checks each cell first, since storing it would turn 256, 0.5 or null into 0. */
function copyBits(line: readonly unknown[], cells: Uint8Array, at: number): boolean {
  for (let col = 0; col < line.length; col++) {
    const cell = line[col];
    if (typeof cell !== 'number' || cell !== (cell & 1)) return false;
    cells[at + col] = cell;
  }
  return true;
}

function isTypedArray(value: unknown): value is ArrayLike<unknown> {
  return ArrayBuffer.isView(value);
}

/** Apart from `copyBits`, whose loop would slow down for good once it had met a typed array. */
function copyTyped(line: ArrayLike<unknown>, cells: Uint8Array, at: number): boolean {
  // Bytes arrive unchanged, so Rust can check them.
  if (line instanceof Uint8Array) cells.set(line, at);
  else
    for (let col = 0; col < line.length; col++) {
      const cell = line[col];
      if (cell !== 0 && cell !== 1) return false;
      cells[at + col] = cell;
    }
  return true;
}
