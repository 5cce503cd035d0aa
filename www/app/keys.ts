// The board's keys work anywhere on the page, without a click on the board first.
import { onKeyDown } from '../figure/keys.ts';
import { faceOf } from '../widget/element.ts';
import type { Page } from './page.ts';

const FIELDS = 'bfs-puzzle, input, textarea, select, [contenteditable], pre, dialog';

export function lendKeys(page: Page): void {
  document.addEventListener('keydown', (event) => {
    if ((event.target as Element).closest(FIELDS)) return;
    // Outside a game, plain keys go on scrolling the page, and letters draw nothing unseen.
    const isWanted = page.reason === 'play' || event.ctrlKey || event.metaKey;
    if (isWanted) onKeyDown(faceOf(page.widget).shortcuts, event);
  });
}
