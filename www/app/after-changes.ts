import type { Viewer } from '../widget/viewer.ts';

/** Calls `update` now, and then once after each run of changes to the viewer. */
export function afterChanges(viewer: Viewer, update: () => void): void {
  let isStale = false;
  viewer.listeners.add(() => {
    if (isStale) return;
    isStale = true;
    queueMicrotask(() => {
      isStale = false;
      update();
    });
  });
  update();
}
