// A run as a figure shows it, and the lines of code that go with each of its moments.
import type { Moment } from '../../engine/timeline.ts';
import type { Grain } from '../../model/place.ts';
import { type Run, wrongMove } from '../../model/run.ts';
import { RunTimeline } from '../../model/run-timeline.ts';
import type { Guest } from '../../model/session.ts';
import { isAtNote, RunNarrator } from './narrator.ts';

export interface LineMarks {
  /** The lines that the moment is about. */
  readonly running: readonly number[];
  /** The line at fault, and the others that ran for the same state. */
  readonly wrong?: number | undefined;
  readonly ran?: readonly number[];
}

export class RunGuest implements Guest {
  readonly timeline: RunTimeline;

  constructor(readonly run: Run) {
    this.timeline = new RunTimeline(run);
  }

  narrator: Guest['narrator'] = (lang) => new RunNarrator(this.run, lang);

  mark: Guest['mark'] = (moment) => (isAtNote(this.run, moment) ? wrongMove(this.run) : undefined);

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
}
