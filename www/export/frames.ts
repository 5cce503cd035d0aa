// The frames of a moving picture: the search, and then the robot running its path.
import { isSmall } from '../engine/setup.ts';
import { END } from '../engine/timeline.ts';
import { msPerPathMove, pathMoves } from '../model/player.ts';
import { type Picture, pictureOf, type Subject, shotAtStep } from './picture.ts';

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
  const { timeline } = subject;
  // Larger boards take coarser steps, which keeps the files small.
  const most = isSmall(timeline.setup) ? 64 : 16;
  const count = Math.min(timeline.steps, most);
  const searching = Array.from({ length: count }, (_, i): Frame => {
    const shot = shotAtStep(timeline, Math.floor((i * timeline.steps) / count));
    return {
      draw: () => pictureOf(subject, shot),
      ms: Math.min(LONGEST_STEP_MS, SEARCH_MS / count),
    };
  });

  const end = shotAtStep(timeline, END);
  const moves = pathMoves(timeline);
  const perMove = Math.min(FRAMES_PER_MOVE, Math.floor(most / moves));
  const strides = moves * perMove || Math.min(moves, most);
  const running = Array.from({ length: strides }, (_, i): Frame => {
    const shot = { ...end, run: (i * moves) / strides };
    return {
      draw: () => pictureOf(subject, shot),
      ms: (msPerPathMove(moves) * moves) / strides,
    };
  });
  return [...searching, ...running, { draw: () => pictureOf(subject, end), ms: HOLD_MS }];
}
