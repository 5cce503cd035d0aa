// What the board reader has to say.
import type { Problem } from '../engine/error.ts';
import type { Note } from '../engine/types.ts';
import type { Lang } from './lang.ts';

export function describeError(problem: Problem, _lang: Lang): string {
  return `${problem.code} at row ${(problem.row ?? 0) + 1}, column ${(problem.col ?? 0) + 1}`;
}

export function describeNote(note: Note, _lang: Lang): string {
  return note.kind;
}
