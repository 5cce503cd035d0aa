import type { Node } from 'web-tree-sitter';
import type { Argument } from '../../generated/types.ts';
import type { Note } from '../types.ts';
import type { Edits } from './edits.ts';
import type { Routine } from './syntax.ts';

/** What a test program carries: see docs/round-trip.md. */
export interface Cargo {
  readonly tag: string;
  /** A free cell, a wall, and the marks. */
  readonly letters: string;
  /** The packed boards, in lines. */
  readonly boards: string[];
}

export interface Solution {
  readonly root: Node;
  readonly entry: Routine;
  readonly argument: Argument;
  readonly edits: Edits;
  /** How many places report to the recorder, with the one that stands for none. */
  readonly sites: number;
}

/** How one language's solution is joined with our code. */
export interface Dialect {
  readonly fileName: string;
  /** Without a cargo, the program answers the command's requests. */
  join(solution: Solution): { notes: Note[]; program(cargo?: Cargo): string };
}

/** On the first line, so that the solution's lines keep their numbers. */
export const HEADING = '/* bfs-puzzle test program: run it, but do not submit it. */';
