// The frames of a moving picture. Each caption stays long enough to be read, and says what is shown.
import { isSmall } from '../engine/setup.ts';
import { END, type Timeline } from '../engine/timeline.ts';
import { pictureWords } from '../i18n/pictures.ts';
import { pathMoves } from '../model/player.ts';
import { stepOfNote } from '../model/run.ts';
import type { Shot } from '../scene/search.ts';
import { comparingFrames } from './comparing.ts';
import { captionOf, type Frame, pictureOf, type Subject, shotAtStep, stageOf } from './picture.ts';

type Take = [shot: Shot, caption: string, ms: number];

const SEARCH_MS = 12_000;
const LONGEST_STEP_MS = 750;
const HOLD_MS = 2500;
const MOVE_MS = 420;
const FRAMES_PER_MOVE = 6;
/** A search by single moves is shown so only up to this many. */
const MOST_TICKS = 200;

/** A lower speed gives more time to read, but a higher one never gives less. */
function readingMs({ speed = 1 }: Subject, caption: string): number {
  return (500 + 45 * caption.length) / Math.min(1, speed);
}

export function canMove({ view }: Pick<Subject, 'view'>): boolean {
  return view !== 'moves';
}

export function framesOf(subject: Subject): Frame[] {
  const { timeline, view } = subject;
  // Larger boards take coarser steps, which keeps the files small.
  const most = isSmall(timeline.setup) ? 64 : 16;
  if (view === 'compare' && subject.run) return comparingFrames(subject, subject.run, most);
  const end = shotAtStep(timeline, END);
  const outcome = captionOf(subject, timeline.path ? shotAtStep(timeline, 0) : end);
  const takes: Take[] = [
    ...(timeline.path ? [] : searching(subject, most)),
    ...(view === 'distances' ? [] : running(subject, end, most)),
    [end, outcome, Math.max(HOLD_MS, readingMs(subject, outcome))],
  ];
  return takes.map(([shot, caption, ms]) => ({
    draw: () => pictureOf(subject, shot, caption),
    ms: Math.max(20, ms),
  }));
}

function searching(subject: Subject, most: number): Take[] {
  const { timeline, grain = 'dequeue', speed = 1 } = subject;
  if (grain === 'move' && timeline.lastTick <= MOST_TICKS) {
    const ticks = [...Array(timeline.lastTick).keys()].filter((tick) => !timeline.isIdle?.(tick));
    return ticks.map((tick) => {
      const shot = { moment: timeline.momentAt(tick), grain };
      const caption = captionOf(subject, shot);
      return [shot, caption, readingMs(subject, caption)];
    });
  }
  const stops =
    grain === 'depth'
      ? [...new Set(timeline.depthSteps)].filter((it) => it < timeline.steps)
      : undefined;
  const length = stops?.length ?? timeline.steps;
  const count = Math.min(length, most);
  const takes = Array.from({ length: count }, (_, i): Take => {
    const at = Math.floor((i * length) / count);
    const shot = shotAtStep(timeline, stops?.[at] ?? at, stops ? 'depth' : 'dequeue');
    const caption = stageOf(subject, shot);
    return [shot, caption, Math.min(stops ? 1200 : LONGEST_STEP_MS, SEARCH_MS / count) / speed];
  });
  return withWrongStep(subject, takes);
}

/** A solution's own search waits at its first wrong step, and says what is wrong. */
function withWrongStep(subject: Subject, takes: Take[]): Take[] {
  const step = subject.own && stepOfNote(subject.own.run);
  if (step === undefined) return takes;
  const shot = shotAtStep(subject.timeline, step);
  const caption = captionOf(subject, shot);
  return [
    ...takes.filter(([{ moment }]) => moment.step < step),
    [shot, caption, readingMs(subject, caption)],
    ...takes.filter(([{ moment }]) => moment.step > step),
  ];
}

/** The robot along its path. A short one waits after each move; on a long one, only the count changes. */
function running(subject: Subject, end: Shot, most: number): Take[] {
  const { timeline, narrator, speed = 1 } = subject;
  const path = timeline.path ?? timeline.arrival?.path ?? [];
  const moves = timeline.path ? timeline.steps : pathMoves(timeline);
  const perMove = Math.min(FRAMES_PER_MOVE, Math.floor((2 * most) / moves));
  const strides = moves * perMove || Math.min(moves, most);
  return Array.from({ length: strides }, (_, i) => {
    const run = ((i + 1) * moves) / strides;
    const move = Math.ceil(run);
    const words = pictureWords[narrator.lang];
    const attempt = perMove > 1 && timeline.attemptTo(path[move] as number);
    const caption =
      attempt && timeline.path
        ? narrator.onPath(timeline, path, move)
        : words.move(move, moves, attempt ? narrator.moveName(attempt) : '');
    const movingMs = (attempt ? MOVE_MS / perMove : 7000 / strides) / speed;
    const waitingMs = attempt && run === move ? readingMs(subject, caption) - MOVE_MS / speed : 0;
    return [shotAfter(timeline, end, run), caption, movingMs + waitingMs];
  });
}

function shotAfter(timeline: Timeline, end: Shot, run: number): Shot {
  return timeline.path
    ? { ...shotAtStep(timeline, Math.ceil(run)), attempt: run + 1 - Math.ceil(run) }
    : { ...end, run };
}
