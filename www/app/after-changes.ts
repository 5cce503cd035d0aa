import type { Changes } from '../model/owner.ts';

/** Calls `update` now, and then once after each run of changes. */
export function afterChanges(changes: Changes, update: () => void): void {
  let isStale = false;
  changes.subscribe(() => {
    if (isStale) return;
    isStale = true;
    queueMicrotask(() => {
      isStale = false;
      update();
    });
  });
  update();
}
