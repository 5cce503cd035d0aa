// What the player, the scene and the narration know of a search, whoever made it.
// docs/architecture.md explains step, tick and grain.
import type { Answer, Attempt, Explained, GoalTest, Piece } from '../generated/types.ts';
import type { Entries } from './entries.ts';
import type { Board } from './lettered.ts';
import { judgeCount, specOf } from './spec.ts';

export interface Timeline {
  readonly setup: Board;
  /** Every state that has entered the queue. The same state may have several entries. */
  readonly entries: Entries;
  /** Until it is complete, the figures below are those so far, and they only grow. */
  readonly isComplete: boolean;
  /** The last step. */
  readonly steps: number;
  readonly lastTick: number;
  /** For each depth, the step at which its first state is the next to leave the queue. */
  readonly depthSteps: readonly number[];
  /** How it ended on the goal, if it did. */
  readonly arrival: Arrival | undefined;
  /** What the right search gives, once it is complete. */
  readonly answer?: Answer | undefined;
  /** Where it follows one path and no search: the entry at each step. */
  readonly path?: readonly number[];
  /** The cost of the way to an entry: its moves, where each costs 1. */
  depth(entry: number): number;
  /** The count that the search itself keeps for an entry. */
  ownCount?(entry: number): number | undefined;
  /** Whether nothing happens at a tick, since its state tries no moves. */
  isIdle?(tick: number): boolean;
  /** The entry that stands for a state once `visited` are queued, or -1. It is the best so far. */
  entryOf(piece: Piece, visited?: number): number;
  /** The move by which an entry was found. The start has none. */
  attemptTo(entry: number): Attempt | undefined;
  queueLength(step: number): number;
  /** A step past the last has a tick past the last. */
  tickOf(step: number): number;
  /** The last step that is over at a tick. */
  stepAt(tick: number): number;
  /** A tick past the last gives the last moment. */
  momentAt(tick: number): Moment;
}

export interface Arrival {
  /** As the judge counts it. */
  readonly answer: Answer;
  /** The entries from the start to the goal. */
  readonly path: readonly number[];
  readonly noticedOn: GoalTest;
}

/** A search as it stands at one tick. */
export interface Moment {
  readonly tick: number;
  /** How many states have left the queue and been dealt with. */
  readonly step: number;
  /** The entry that left the queue last, or -1. */
  readonly current: number;
  /** How many entries there are so far. */
  readonly visited: number;
  readonly queue: Queue;
  /** The moves tried from the current entry so far. */
  readonly tried: readonly Explained[];
  readonly ended: boolean;
}

/** The entries that are waiting, from the front to the back. */
export interface Queue {
  readonly length: number;
  at(index: number): number;
  includes(entry: number): boolean;
}

/** A move with the state that it is tried from. */
export interface TriedMove {
  readonly from: Piece;
  readonly attempt: Attempt;
}

/** A step or a tick past any timeline's last. */
export const END = Number.POSITIVE_INFINITY;

/** The number that is written on an entry: the search's own, or else its depth as the judge counts. */
export function countOf(timeline: Timeline, entry: number): number {
  return timeline.ownCount?.(entry) ?? judgeCount(specOf(timeline.setup), timeline.depth(entry));
}

export function momentAtStep(timeline: Timeline, step: number): Moment {
  return timeline.momentAt(timeline.tickOf(step));
}
