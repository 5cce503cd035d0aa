import { specOf } from '../engine/spec.ts';
import type { Page } from './page.ts';

/** Opens the queue where it is part of the lesson: beside our code, and where it is sorted by cost. */
export function offerQueue(page: Page): void {
  let wasDue = false;
  const follow = (): void => {
    const isTaught = page.isOpen('solution') || specOf(page.setup).has_costs;
    // A phone has no room for it, and a check has its code to show.
    const isDue = isTaught && !page.isNarrow && page.reason !== 'check';
    if (isDue === wasDue) return;
    wasDue = isDue;
    page.widget.showQueue(isDue);
  };
  page.changes.subscribe(follow);
  follow();
}
