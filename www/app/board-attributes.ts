import type { Board } from '../engine/lettered.ts';
import { canonicalRows } from '../engine/setup.ts';
import type { Excerpt } from '../model/excerpt.ts';

/** The attributes that give an element this board, on one line so that Markdown leaves it alone. */
export function boardAttributes(setup: Board): { puzzle: string; board: string } {
  return { puzzle: setup.puzzle, board: canonicalRows(setup).join('/') };
}

/** What gives an element its listing, when it is put inside. */
export function listingElement({ firstLine, lines }: Excerpt): HTMLElement {
  const pre = document.createElement('pre');
  pre.dataset.firstLine = `${firstLine}`;
  pre.textContent = lines.join('\n');
  return pre;
}
