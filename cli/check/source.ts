import type { PuzzleName } from '../../www/generated/types.ts';
import type { CodeLanguage } from '../../www/languages/list.ts';
import { type Calling, callingOf } from '../../www/languages/shared/calling.ts';

export interface SourceFile {
  readonly path: string;
  readonly text: string;
  readonly language: CodeLanguage;
}

/** A solution to one of our puzzles. */
export interface Source extends SourceFile {
  readonly puzzle: PuzzleName;
}

/** A solution to any other problem, whose function takes so many arguments. */
export interface AnySource extends SourceFile {
  readonly arity: number;
}

export function callingFor(source: Source | AnySource): Calling {
  return 'arity' in source ? { arity: source.arity } : callingOf(source.puzzle);
}
