// Boards as literals, for copying into a solution or the judge.
import * as wasm from '#wasm';
import type { JudgeProblem, LITERAL_LANGUAGES, Setup } from '../generated/types.ts';
import { orBoardError } from './error.ts';

export type LiteralLanguage = (typeof LITERAL_LANGUAGES)[number];

/** An expression for the board that reads back the same. JSON is on one line. */
export function writeLiteral(setup: Setup, language: LiteralLanguage): string {
  return orBoardError(() => wasm.write_literal(setup, language));
}

/** The ways in which a whole board is outside the judge's limits. */
export function judgeProblems(setup: Setup): JudgeProblem[] {
  return orBoardError(() => wasm.judge_problems(setup));
}
