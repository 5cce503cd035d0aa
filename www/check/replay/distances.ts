// A solution's counts beside the right distances. They do not depend on the order of the moves.
import { DEFAULT_OPTIONS, withSearch } from '../../engine/search.ts';
import { isWall } from '../../engine/setup.ts';
import { addsUp, judgeCount, sameCell, specOf } from '../../engine/spec.ts';
import type { Entry, Piece } from '../../generated/types.ts';
import { isOnBoard, isWhole, keyOf, pieceOf, type Run } from '../../model/run.ts';

export interface Pair {
  /** The solution's own count or, where it keeps none, the depth. None for a state not reached. */
  readonly theirs: number | undefined;
  /** As the judge counts. */
  readonly right: number | undefined;
  readonly differs: boolean;
}

interface Reached {
  readonly entry: Entry;
  /** Whether its count is as far from its search's first count as it has moved. */
  readonly isCounted: boolean;
}

/** There is no comparison for sums, or for a search that rightly counts from another cell than the start. */
export function compareDistances(run: Run): ((piece: Piece) => Pair) | undefined {
  const { setup, entries, takes, divergence } = run;
  const first = entries[takes[0]?.entry ?? 0];
  const spec = specOf(setup);
  const isAtStart = !setup.start || sameCell(first?.state.cells[0], setup.start.cell);
  if (!first || addsUp(spec) || (!isAtStart && divergence?.kind !== 'wrong_start'))
    return undefined;
  const theirs = reachedStates(run);
  // A state is missing only if the search went on past its distance, or had nothing left.
  const isDrained =
    takes.length === entries.length &&
    run.ending !== 'threw' &&
    !run.isCut &&
    (+run.answer <= 0 || !setup.start);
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
      // The later of a state's entries is the cheaper.
      new Map(all),
      search.arrival
        ? search.depth(search.arrival.path.at(-1) as number)
        : Number.POSITIVE_INFINITY,
    ] as const;
  });
  const counted = (depth: number | undefined) =>
    depth === undefined ? undefined : judgeCount(spec, depth);
  return (piece) => {
    const own = theirs.get(keyOf(piece));
    const depth = right.get(keyOf(piece));
    // With costs, what is dearer than the goal is not final, and the start has no way in.
    const isOpen = spec.has_costs && (!depth || depth > horizon);
    const isMissing = depth !== undefined && (isDrained || depth < (passed[piece.layer] ?? 0));
    const isMisplaced = ({ entry }: Reached) =>
      depth === undefined ? entry.depth <= horizon : entry.depth !== depth;
    return {
      theirs: own?.entry.count ?? counted(own?.entry.depth),
      right: counted(depth),
      differs: !isOpen && (own ? isMisplaced(own) || !own.isCounted : isMissing),
    };
  };
}

/** The nearest entry of each state. Of two searches the later one counts, if it goes on from the first. */
function reachedStates({ setup, entries }: Run): Map<string, Reached> {
  const parents = new Set(entries.map(({ parent }) => parent));
  const roots: Entry[] = [];
  const reached = new Map<string, Reached & { root: Entry }>();
  for (const [index, entry] of entries.entries()) {
    const { state, depth, count } = entry;
    const root = roots[entry.parent] ?? entry;
    roots.push(root);
    const isElsewhere = root.step > 0 && root.depth === 0;
    const isThrownAway =
      !parents.has(index) && state.cells.some((it) => !isOnBoard(setup, it) || isWall(setup, it));
    if (isElsewhere || isThrownAway || !isWhole(setup, state)) continue;
    const key = keyOf(pieceOf(state));
    const known = reached.get(key);
    const isCounted =
      count === undefined ||
      count - (root.count ?? 0) === (depth - root.depth) * specOf(setup).unit;
    if (!known || depth < known.entry.depth || root.step > known.root.step)
      reached.set(key, { entry, isCounted, root });
  }
  return reached;
}
