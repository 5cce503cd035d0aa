import type { Argument, Call, Case } from '../generated/types.ts';
import type { JudgeBoard } from './types.ts';

export const JSON_LINE = 'json/';
const ZERO = '0'.charCodeAt(0);

/** A new copy of a board as the judge passes it. */
export function judgeShape({ rows, argument }: Pick<Case, 'rows' | 'argument'>): JudgeBoard {
  return argument === 'integers' ? rows.map(digitsIn) : [...rows];
}

/** `Array.from(row, Number)` would take as long as a quick solution does. */
function digitsIn(row: string): number[] {
  const digits: number[] = [];
  for (let at = 0; at < row.length; at++) digits.push(row.charCodeAt(at) - ZERO);
  return digits;
}

/** A board as a harness gets it: the argument's type and then each row, joined by `/`. */
export function boardLine({ rows, argument }: Case): string {
  return [argument, ...rows].join('/');
}

/** A call as a harness gets it. It has only ASCII, and no space. */
export function callLine(call: Pick<Call, 'arguments'>): string {
  const escaped = (it: string): string => `\\u${it.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return `${JSON_LINE}${call.arguments.replace(/[^!-~]/g, escaped)}`;
}

/** The arguments in a board's line or a call's. */
export function argumentsIn(line: string): unknown[] {
  if (line.startsWith(JSON_LINE)) return JSON.parse(line.slice(JSON_LINE.length));
  const [argument, ...rows] = line.split('/');
  return [judgeShape({ rows, argument: argument as Argument })];
}
