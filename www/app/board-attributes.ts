import { canonicalRows } from '../engine/setup.ts';
import type { Setup } from '../generated/types.ts';

/** The attributes that give an element this board, on one line so that Markdown leaves it alone. */
export function boardAttributes(setup: Setup): { puzzle: string; board: string } {
  return { puzzle: setup.puzzle, board: canonicalRows(setup).join('/') };
}
