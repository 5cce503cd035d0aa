import type { JudgeBoard } from './types.ts';

/** A new copy of a board in the judge's shape: rows of digits become arrays of numbers. */
export function judgeShape(rows: readonly string[]): JudgeBoard {
  return /^\d/.test(rows[0] ?? '') ? rows.map((row) => Array.from(row, Number)) : [...rows];
}
