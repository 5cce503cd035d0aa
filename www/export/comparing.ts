// The moving picture of `compare`: both searches up to the first wrong step, and then both routes.

import { addsUp } from '../engine/spec.ts';
import { END } from '../engine/timeline.ts';
import { type Run, stepOfNote, wrongMove } from '../model/run.ts';
import { RunTimeline } from '../model/run-timeline.ts';
import { drawMove } from '../scene/moves.ts';
import { type Panel, panelsOf } from '../scene/panels.ts';
import { drawSearch } from '../scene/search.ts';
import type { Sheet } from '../scene/sheet.ts';
import { captionOf, type Frame, pictureOf, type Subject, shotAtStep } from './picture.ts';

const SEARCH_MS = 4500;
const LONGEST_STEP_MS = 750;
const WRONG_STEP_MS = 3500;
const ROUTES_MS = 3000;

/** At most `most` frames lead up to the wrong step. */
export function comparingFrames(subject: Subject, run: Run, most: number): Frame[] {
  const { timeline, narrator, speed = 1 } = subject;
  const theirs = new RunTimeline(run);
  const end = shotAtStep(timeline, END);
  const [wrong, right] = panelsOf(subject, end) as [Panel, Panel];
  const last = stepOfNote(run) ?? theirs.steps;
  const note = captionOf(subject, end);
  const atStep = (step: number, ms: number): Frame => ({
    ms,
    draw() {
      const shot = shotAtStep(theirs, step);
      const move = wrongMove(run);
      const drawWrong = (sheet: Sheet): void => {
        drawSearch(sheet, theirs, shot);
        if (move && step === last) drawMove(sheet, move, true, 1);
      };
      const stage = addsUp(narrator.spec)
        ? ''
        : narrator.stage(theirs, Math.max(0, shot.moment.current));
      const caption = step === last ? note : stage;
      return pictureOf(subject, end, caption, [
        { ...wrong, draw: drawWrong },
        { ...right, draw: (sheet) => drawSearch(sheet, timeline, shotAtStep(timeline, step)) },
      ]);
    },
  });
  const count = Math.min(last, most);
  const stepMs = Math.max(20, Math.min(LONGEST_STEP_MS, SEARCH_MS / count) / speed);
  return [
    ...Array.from({ length: count }, (_, i) => atStep(Math.floor((i * last) / count), stepMs)),
    atStep(last, WRONG_STEP_MS),
    { draw: () => pictureOf(subject, end, note), ms: ROUTES_MS },
  ];
}
