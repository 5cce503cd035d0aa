// A solution's distances beside the right ones. They do not depend on the order of the moves.
import { DEFAULT_OPTIONS, withSearch } from '../../engine/search.ts';
import { isWall } from '../../engine/setup.ts';
import { samePiece } from '../../engine/spec.ts';
import type { Piece } from '../../generated/types.ts';
import { isOnBoard, isWhole, keyOf, pieceOf, type Run } from '../../model/run.ts';

export interface Pair {
  /** In moves. There is none for a state that was not reached. */
  readonly theirs: number | undefined;
  readonly right: number | undefined;
  readonly differs: boolean;
}

/** There is no comparison for a search that rightly counts from another cell than the start. */
export function compareDistances(run: Run): ((piece: Piece) => Pair) | undefined {
  const { setup, entries, takes, divergence } = run;
  const first = entries[takes[0]?.entry ?? 0];
  if (
    !first ||
    (!samePiece(pieceOf(first.state), setup.start) && divergence?.kind !== 'wrong_start')
  )
    return undefined;
  const parents = new Set(entries.map(({ parent }) => parent));
  const theirs = new Map<string, number>();
  for (const [index, { state, depth }] of entries.entries()) {
    const isThrownAway =
      !parents.has(index) && state.cells.some((it) => !isOnBoard(setup, it) || isWall(setup, it));
    const key = keyOf(pieceOf(state));
    if (!isThrownAway && isWhole(setup, state))
      theirs.set(key, Math.min(depth, theirs.get(key) ?? depth));
  }
  // A state is missing only if the search went on past its distance, or had nothing left.
  const isDrained =
    takes.length === entries.length && run.ending !== 'threw' && !run.isCut && run.answer <= 0;
  const passed: number[] = [];
  for (const { state, depth } of takes.flatMap(({ entry }) => entries[entry] ?? [])) {
    passed[state.layer] = Math.max(passed[state.layer] ?? 0, depth);
  }
  const [right, horizon] = withSearch(setup, DEFAULT_OPTIONS, (search) => {
    const all = Array.from(
      { length: search.entries.length },
      (_, entry) => [keyOf(search.entries.piece(entry)), search.depth(entry)] as const,
    );
    return [
      new Map(all),
      search.arrival ? search.arrival.path.length - 1 : Number.POSITIVE_INFINITY,
    ] as const;
  });
  return (piece) => {
    const [own, depth] = [theirs, right].map((it) => it.get(keyOf(piece)));
    const isMissing = depth !== undefined && (isDrained || depth < (passed[piece.pose] ?? 0));
    const differs =
      own === undefined ? isMissing : depth === undefined ? own <= horizon : own !== depth;
    return { theirs: own, right: depth, differs };
  };
}
