// The frames of a moving picture: the search, and then the robot running its path.
import { momentAtStep } from '../model/moment.ts';
import { msPerPathMove } from '../model/playback.ts';
import { END } from '../model/session.ts';
import { type Picture, pictureOf, type Subject } from './picture.ts';

export interface Frame {
  /** Drawn only when asked for, so that no more than one is held at a time. */
  draw(): Picture;
  ms: number;
}

const SEARCH_MS = 12_000;
const LONGEST_STEP_MS = 750;
const HOLD_MS = 2000;
const FRAMES_PER_MOVE = 8;

export function framesOf(subject: Subject): Frame[] {
  const { search } = subject;
  // Larger boards take coarser steps, which keeps the files small.
  const most = search.setup.walls.length > 200 * 200 ? 16 : 64;
  const count = Math.min(search.steps, most);
  const searching = Array.from({ length: count }, (_, i): Frame => {
    const moment = momentAtStep(search, Math.floor((i * search.steps) / count));
    return {
      draw: () => pictureOf(subject, moment),
      ms: Math.min(LONGEST_STEP_MS, SEARCH_MS / count),
    };
  });

  const end = momentAtStep(search, END);
  const moves = Math.max(0, search.solution().length - 1);
  const perMove = Math.min(FRAMES_PER_MOVE, Math.floor(most / moves));
  const strides = moves * perMove || Math.min(moves, most);
  const running = Array.from({ length: strides }, (_, i): Frame => {
    const motion = { attempt: 1, run: (i * moves) / strides };
    return {
      draw: () => pictureOf(subject, end, motion),
      ms: (msPerPathMove(moves) * moves) / strides,
    };
  });
  return [...searching, ...running, { draw: () => pictureOf(subject, end), ms: HOLD_MS }];
}
