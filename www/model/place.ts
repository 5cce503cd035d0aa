// Places on a timeline, and the stops between them.
import { countBelow } from '../engine/entries.ts';
import type { Timeline } from '../engine/timeline.ts';

/** How far one stop goes: a whole depth, one state leaving the queue, or one move tried. */
export const GRAINS = ['depth', 'dequeue', 'move'] as const;
export type Grain = (typeof GRAINS)[number];

/** What attributes and links call each. */
export const STEP_BY = { depth: 'distance', dequeue: 'dequeue', move: 'move' } as const;

export function grainNamed(name: string | undefined): Grain {
  return GRAINS.find((grain) => STEP_BY[grain] === name) ?? 'dequeue';
}

/** A tick, named in a way that outlasts its timeline. */
export interface Place {
  readonly step: number;
  /** How many moves have been tried in the next step, once its state has left the queue. */
  readonly move?: number | undefined;
}

export function tickAt(timeline: Timeline, { step, move = -1 }: Place): number {
  return Math.min(timeline.tickOf(step) + move + 1, timeline.tickOf(step + 1));
}

export function placeAt(timeline: Timeline, tick: number): Place {
  const step = timeline.stepAt(tick);
  const beyond = tick - timeline.tickOf(step);
  return beyond > 0 ? { step, move: beyond - 1 } : { step };
}

/** The tick that is `count` stops of a grain away, forwards or back. */
export function tickAfter(timeline: Timeline, tick: number, grain: Grain, count: number): number {
  if (grain === 'move') {
    let next = Math.max(0, tick + count);
    while (timeline.isIdle?.(next)) next += count > 0 ? 1 : -1;
    return next;
  }
  const step = count > 0 ? timeline.stepAt(tick) : timeline.stepAt(tick - 1) + 1;
  if (grain === 'dequeue') return timeline.tickOf(Math.max(0, step + count));
  const stops = timeline.depthSteps;
  const passed = countBelow(stops, stops.length, count > 0 ? step + 1 : step);
  const depth = Math.max(0, passed + count - (count > 0 ? 1 : 0));
  return timeline.tickOf(stops[depth] ?? timeline.steps);
}
