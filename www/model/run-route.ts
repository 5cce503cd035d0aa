// The route along which a solution came to its answer.
import type { Board } from '../engine/lettered.ts';
import { goalOf } from '../engine/setup.ts';
import { judgeCount, sameCell, specOf } from '../engine/spec.ts';
import type { Entry } from '../generated/types.ts';
import type { Run } from './run.ts';

export interface Routes {
  /** For each entry, the one before it on its way from the start, or -1. */
  readonly parents: number[];
  /** For each entry, what the solution had counted by then, over all its searches. */
  readonly totals: number[];
}

/** A later search carries on the route of the search that came to its first cell. */
export function routesOf({ setup, entries, takes }: Run<Board>): Routes {
  const parents: number[] = [];
  const totals: number[] = [];
  const ownCount = ({ count, depth }: Entry): number => count ?? judgeCount(specOf(setup), depth);
  for (const entry of entries) {
    const { parent, depth, state, step } = entry;
    const above = entries[parent];
    if (above || depth === 0) {
      parents.push(parent);
      totals.push(ownCount(entry) + (above ? (totals[parent] as number) - ownCount(above) : 0));
      continue;
    }
    const arrival = entries.findIndex(
      (it) => it.depth === depth && sameCell(it.state.cells[0], state.cells[0]),
    );
    // A search that stops on seeing its mark never queues it.
    const wasQueued = arrival < parents.length;
    const last = takes[step - 1]?.entry ?? -1;
    const before = last < parents.length ? last : -1;
    parents.push(wasQueued ? (parents[arrival] as number) : before);
    totals.push(wasQueued ? (totals[arrival] as number) : (totals[before] ?? 0) + 1);
  }
  return { parents, totals };
}

/** The entry that the answer was read from or, failing that, the goal at which the search ended. */
export function entryOfAnswer(run: Run<Board>, { totals }: Routes): number | undefined {
  const { setup, entries, takes, ending, answer } = run;
  const last = takes.at(-1)?.entry;
  const isRoute = typeof answer === 'number' && answer >= 0 && goalOf(setup);
  if (ending !== 'returned' || !isRoute || last === undefined) return undefined;
  const isGoal = (entry: number): boolean => isOnGoal(run, entry);
  const goals = [last, ...entries.keys()].filter(isGoal);
  const canFinish = (entry: number) =>
    specOf(setup).layers[entries[entry]?.state.layer ?? 0]?.can_finish;
  const exact = goals.filter((entry) => totals[entry] === answer);
  // A solution may add the last move without queueing it.
  const isNear = [answer, answer - 1].includes(totals[last] as number);
  return exact.find(canFinish) ?? exact[0] ?? (isNear || isGoal(last) ? last : undefined);
}

export function isOnGoal({ setup, entries }: Run<Board>, entry: number): boolean {
  return !!entries[entry]?.state.cells.some((cell) => sameCell(cell, goalOf(setup)));
}
