// A run as a figure shows it: what is pointed at in each of its moments, on the board and in the code.
import type { Board } from '../engine/lettered.ts';
import { specOf } from '../engine/spec.ts';
import type { Moment, TriedMove } from '../engine/timeline.ts';
import type { Cause, Cell, Entry, Piece } from '../generated/types.ts';
import type { Grain } from './place.ts';
import { hasRules, keyOf, pieceOf, type Run, stepOfNote, wrongMove } from './run.ts';
import { isAtNote } from './run-narrator.ts';
import { RunTimeline } from './run-timeline.ts';

export interface LineMarks {
  /** The lines that the moment is about. */
  readonly running: readonly number[];
  /** The line at which the fault surfaced, and the others that ran for the same state. */
  readonly wrong?: number | undefined;
  readonly ran?: readonly number[];
}

export interface BoardMarks {
  /** The move that was wrongly made or missed, and the cells that the test for it read. */
  readonly move: TriedMove | undefined;
  readonly cells: readonly Cell[];
  /** The states that the present search has queued more than once. */
  readonly repeats: readonly { piece: Piece; times: number }[];
  /** Whether anything is known to be wrong. Otherwise a second visit need not be a fault. */
  readonly hasFault?: boolean;
}

/** No state has more neighbours than this, so a search that marks at all queues none more often. */
const MOST_WAYS_IN = 8;

export class UserSearch<On extends Board = Board> {
  readonly timeline: RunTimeline;
  /** Whether it queues states again and again or, without rules, may well come back to a cell. */
  readonly showsRepeats: boolean;
  /** For each entry, how often its search had queued its state by then. */
  readonly #times: number[];

  constructor(
    readonly run: Run<On>,
    readonly cause?: Cause | undefined,
  ) {
    this.timeline = new RunTimeline(run);
    const counts = new Map<string, number>();
    this.#times = run.entries.map(({ state, parent }) => {
      if (parent < 0) counts.clear();
      const key = keyOf(pieceOf(state));
      return counts.set(key, (counts.get(key) ?? 0) + 1).get(key) as number;
    });
    const isRepeated = cause
      ? 'repeat' in cause.finding
      : !specOf(run.setup).has_costs && this.#times.some((times) => times > MOST_WAYS_IN);
    this.showsRepeats = isRepeated || !hasRules(run);
  }

  /** The step that its cause speaks of, or else its first wrong one. */
  get tellingStep(): number | undefined {
    const { run, cause } = this;
    if (!cause || !('repeat' in cause.finding)) return stepOfNote(run);
    const { state, times } = cause.finding.repeat;
    const key = keyOf(pieceOf(state));
    const isThere = (it: Entry, at: number): boolean =>
      this.#times[at] === times && keyOf(pieceOf(it.state)) === key;
    return run.entries.find(isThere)?.step ?? run.takes.length;
  }

  marksAt(moment: Moment): BoardMarks {
    const isThere = isAtNote(this.run, moment);
    return {
      move: isThere ? wrongMove(this.run) : undefined,
      cells: (isThere && this.cause?.cells) || [],
      hasFault: hasRules(this.run) && !!(this.cause ?? this.run.divergence),
      repeats: this.showsRepeats ? this.#repeatsAmong(moment.visited) : [],
    };
  }

  linesAt(moment: Moment, grain: Grain): LineMarks {
    const { run, timeline } = this;
    if (moment.ended) return { running: [] };
    if (run.divergence && isAtNote(run, moment)) {
      return { running: [], wrong: run.divergence.line, ran: run.divergence.lines };
    }
    const begun = timeline.stepsBegunAt(moment.tick);
    const puts = timeline
      .queuedIn(begun, moment.visited)
      .map((entry) => timeline.entry(entry).line);
    const lines = [run.takes[begun - 1]?.line ?? [], puts].flat();
    return { running: grain === 'move' ? lines.slice(-1) : lines };
  }

  #repeatsAmong(visited: number): BoardMarks['repeats'] {
    const states = new Map<string, { piece: Piece; times: number }>();
    for (const [at, { state, parent }] of this.run.entries.slice(0, visited).entries()) {
      if (parent < 0) states.clear();
      const piece = pieceOf(state);
      states.set(keyOf(piece), { piece, times: this.#times[at] as number });
    }
    return [...states.values()].filter(({ times }) => times > 1);
  }
}
