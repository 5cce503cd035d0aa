// Places on the timeline. A *tick* is its finest unit: each step has one tick for the state leaving
// the queue and one for each move tried from it. Tick 0 is the start alone in the queue.
import type { Search } from '../engine/search.ts';
import { countBelow } from '../engine/trace.ts';
import type { Explained } from '../engine/types.ts';

export const GRAINS = ['depth', 'dequeue', 'move'] as const;
export type Grain = (typeof GRAINS)[number];

/** The search as it stands at one tick. */
export interface Moment {
  readonly grain: Grain;
  /** How many states have left the queue and been dealt with. */
  readonly step: number;
  /** The entry that left the queue last, or -1. The queue is the entries after it. */
  readonly current: number;
  /** How many entries have been visited. */
  readonly visited: number;
  /** The moves tried from the current entry so far. */
  readonly tried: readonly Explained[];
  readonly ended: boolean;
  /** The depth at the far end of the colour ramp. */
  readonly deepest: number;
}

export function tickOf(search: Search, step: number): number {
  return step * (search.moveCount + 1);
}

/** The last tick so far. The last step may be short: it stops at the goal. */
export function lastTick(search: Search): number {
  const { steps } = search;
  return steps && tickOf(search, steps - 1) + 1 + search.explain(steps - 1).length;
}

export function momentAt(search: Search, wanted: number, grain: Grain): Moment {
  const last = lastTick(search);
  const tick = Math.min(wanted, last);
  const steps = tick / tickOf(search, 1);
  const current = Math.ceil(steps) - 1;
  const tried =
    current < 0 ? [] : search.explain(current).slice(0, tick - tickOf(search, current) - 1);
  return {
    grain,
    step: tick === last ? search.steps : Math.floor(steps),
    current,
    visited: search.visitedAt(Math.max(0, current)) + tried.filter((move) => move.is_new).length,
    tried,
    ended: search.done && tick === last,
    deepest: search.depthStarts.length - 1,
  };
}

export function momentAtStep(search: Search, step: number, grain: Grain = 'dequeue'): Moment {
  return momentAt(search, tickOf(search, step), grain);
}

/** The tick that is `count` stops of a grain away, forwards or back. */
export function tickAfter(search: Search, tick: number, grain: Grain, count: number): number {
  const from = Math.min(tick, lastTick(search));
  if (grain === 'move') return Math.max(0, from + count);
  const steps = from / tickOf(search, 1);
  const step = count > 0 ? Math.floor(steps) : Math.ceil(steps);
  if (grain === 'dequeue') return tickOf(search, Math.max(0, step + count));
  // A depth's stop is the step at which the queue holds exactly the states of that depth.
  const starts = search.depthStarts;
  const passed = countBelow(starts, starts.length, count > 0 ? step + 1 : step);
  const depth = Math.max(0, passed + count - (count > 0 ? 1 : 0));
  return tickOf(search, starts[depth] ?? search.steps);
}
