import type { Moment, Timeline } from '../engine/timeline.ts';

const NO_QUEUE = { length: 0, at: () => -1, includes: () => false };

/** The shortest path of a finished search. A step is one move. */
export function pathOf(search: Timeline): Timeline {
  const path = search.arrival?.path ?? [0];
  const onPath = new Set(path);
  const steps = path.length - 1;
  const same = (at: number): number => at;
  const { setup, entries } = search;
  return {
    setup,
    entries,
    path,
    steps,
    lastTick: steps,
    isComplete: true,
    arrival: undefined,
    answer: search.answer,
    depthSteps: [...path.keys()],
    depth: (entry) => search.depth(entry),
    entryOf(piece): number {
      const entry = search.entryOf(piece);
      return onPath.has(entry) ? entry : -1;
    },
    attemptTo: (entry) => search.attemptTo(entry),
    queueLength: () => 0,
    tickOf: same,
    stepAt: same,
    momentAt(tick): Moment {
      const step = Math.min(tick, steps);
      const current = step ? (path[step] as number) : -1;
      return {
        tick: step,
        step,
        current,
        visited: 0,
        queue: NO_QUEUE,
        tried: [],
        ended: step === steps,
      };
    },
  };
}
