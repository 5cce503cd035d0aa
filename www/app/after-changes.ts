import type { Changes } from '../model/owner.ts';

/** Calls `update` now, and then once after each run of changes, or as much later as `lagMs` allows. */
export function afterChanges(changes: Changes, update: () => void, lagMs = () => 0): void {
  let isQueued = false;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const run = (): void => {
    clearTimeout(timer);
    timer = undefined;
    isQueued = false;
    update();
  };
  changes.subscribe(() => {
    if (isQueued) return;
    isQueued = lagMs() === 0;
    if (isQueued) queueMicrotask(run);
    else timer ??= setTimeout(run, lagMs());
  });
  update();
}
