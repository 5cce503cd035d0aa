// What a source looks like. These only preset a choice or add a hint.
import type { PuzzleName } from '../engine/types.ts';

export type PageLanguage = 'javascript' | 'python';

export function guessLanguage(source: string): PageLanguage | 'other' | undefined {
  if (/^\s*def\s+\S+\s*\(/m.test(source)) return 'python';
  if (/\bfunction\b|\b(const|let|var)\s+solution\s*=/.test(source)) return 'javascript';
  return /\b(int|fun)\s+solution\s*\(/.test(source) ? 'other' : undefined;
}

/** Only a solution of Ricochet Robot has to look for the letter G. */
export function solvesOtherPuzzle(source: string, puzzle: PuzzleName): boolean {
  const looksForGoal = /(['"`])G\1/.test(source);
  return puzzle === 'block' ? looksForGoal : !/G/.test(source) && /===? ?[01]\b/.test(source);
}
