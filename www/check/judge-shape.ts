import type { Argument, Case } from '../generated/types.ts';
import type { JudgeBoard } from './types.ts';

/** A new copy of a board as the judge passes it. */
export function judgeShape({ rows, argument }: Pick<Case, 'rows' | 'argument'>): JudgeBoard {
  return argument === 'integers' ? rows.map((row) => Array.from(row, Number)) : [...rows];
}

/** A board as a harness gets it: the argument's type and then each row, joined by `/`. */
export function boardLine({ rows, argument }: Case): string {
  return [argument, ...rows].join('/');
}

export function readBoardLine(line: string): JudgeBoard {
  const [argument, ...rows] = line.split('/');
  return judgeShape({ rows, argument: argument as Argument });
}
