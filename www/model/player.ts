import { END, type Moment, type Timeline } from '../engine/timeline.ts';
import { type Changes, Owner } from './owner.ts';
import { type Grain, type Place, placeAt, tickAfter, tickAt } from './place.ts';

const MOVE_MS = 380;
const READABLE_STEPS = 20_000;
const HOLD_BEFORE_LOOP_MS = 1800;

export interface Motion {
  /** How far the last move shown has got, from 0 to 1. */
  attempt: number;
  /** How many moves of its path the robot has made, once the search has ended. */
  run: number;
}

export const AT_REST: Motion = { attempt: 1, run: END };

interface State extends Motion {
  timeline?: Timeline | undefined;
  /** The place asked for, which may lie beyond the timeline's end. */
  place: Place;
  /** The timeline at that place. */
  moment?: Moment | undefined;
  grain: Grain;
  isPlaying: boolean;
  loops: boolean;
  speed: number;
}

/** Slow enough to follow on a small board; on a large one, the whole search takes about 12 s. */
function msPerStop(timeline: Timeline, grain: Grain): number {
  if (timeline.path) return Math.min(1100, 20_000 / timeline.steps);
  if (grain === 'move') return 900;
  const stops = grain === 'depth' ? timeline.depthSteps.length : timeline.steps;
  return Math.min(grain === 'depth' ? 1000 : 750, 12_000 / stops);
}

function msPerPathMove(moves: number): number {
  return Math.min(600, 7000 / moves);
}

export function pathMoves({ arrival }: Timeline): number {
  return arrival ? arrival.path.length - 1 : 0;
}

/** A place on a timeline, and the clock that moves it and runs the robot along its path. */
export class Player extends Owner<State> {
  #waited = 0;

  constructor(changes: Changes) {
    const pace = { grain: 'dequeue', isPlaying: false, loops: false, speed: 1 } as const;
    super(changes, { ...AT_REST, ...pace, place: { step: 0 } });
  }

  get needsFrames(): boolean {
    return this.state.isPlaying || this.state.attempt < 1;
  }

  /** How long words and controls may lag behind the picture. Nobody reads a new step in every frame. */
  get wordsLagMs(): number {
    const { isPlaying, timeline } = this.state;
    return isPlaying && (timeline?.steps ?? 0) > READABLE_STEPS ? 125 : 0;
  }

  /** Takes another timeline, or the same one grown. A player at the end stays at the end. */
  follow(timeline: Timeline | undefined): void {
    const { moment, place } = this.state;
    this.#go(moment?.ended ? { step: END } : place, { timeline });
  }

  /** Goes to a place and rests there. */
  seek(place: Place): void {
    this.#go(place, { ...AT_REST, isPlaying: false });
  }

  /** Takes stops by hand. Stepping on to the last one sets the robot off along its path. */
  stepBy(count: number): void {
    const { moment, loops } = this.state;
    this.changes.make(() => {
      this.rest();
      this.#advanceBy(count);
      const setsOff =
        !moment?.ended && this.state.run === 0 && !loops && !this.state.timeline?.path;
      this.set(setsOff ? { isPlaying: true } : { run: END });
    });
  }

  /** A coarser grain finishes the step in hand. */
  setGrain(grain: Grain): void {
    const { place } = this.state;
    const isWhole = grain === 'move' || place.move === undefined;
    this.#go(isWhole ? place : { step: place.step + 1 }, { grain });
  }

  setSpeed(speed: number): void {
    this.set({ speed });
  }

  setLoop(loops: boolean): void {
    this.set({ loops });
  }

  play(): void {
    const { timeline, moment, place, grain, run, isPlaying } = this.state;
    if (isPlaying) return;
    // Most of the first wait is skipped, so that the button answers at once.
    this.#waited = timeline ? msPerStop(timeline, grain) * 0.6 : 0;
    const isOver = timeline && moment?.ended && run >= pathMoves(timeline);
    this.#go(isOver ? { step: 0 } : place, { isPlaying: true });
  }

  /** Goes to the end, and sets the robot off along its path. */
  runPath(): void {
    this.#go({ step: END }, { run: 0, isPlaying: true });
  }

  /** Eases a single move in, as when one is tried. */
  beginMove(): void {
    this.set({ attempt: 0 });
  }

  pause(): void {
    this.set({ isPlaying: false });
  }

  /** Stops, with the robot at the end of its path if that is in view. */
  rest(): void {
    this.set({ ...AT_REST, isPlaying: false });
  }

  /** Lets time pass. While it only waits for the next stop, nobody is told. */
  elapse(ms: number): void {
    const { attempt, speed, isPlaying } = this.state;
    if (attempt < 1) {
      this.set({ attempt: Math.min(1, attempt + (ms * Math.max(1, speed)) / MOVE_MS) });
    }
    if (isPlaying) this.#playFor(ms * speed);
  }

  #playFor(time: number): void {
    const { timeline, moment, grain, run, loops } = this.state;
    this.#waited += time;
    if (!timeline || !moment) {
      this.pause();
    } else if (!moment.ended) {
      const pace = msPerStop(timeline, grain);
      const stops = Math.floor(this.#waited / pace);
      this.#waited -= stops * pace;
      if (stops > 0) this.changes.make(() => this.#advanceBy(stops));
    } else if (run < pathMoves(timeline)) {
      this.#waited = 0;
      this.set({ run: run + time / msPerPathMove(pathMoves(timeline)) });
    } else if (!loops) {
      this.pause();
    } else if (this.#waited >= HOLD_BEFORE_LOOP_MS) {
      this.#waited = 0;
      this.#go({ step: 0 }, {});
    }
  }

  #advanceBy(count: number): void {
    const { timeline, moment, grain } = this.state;
    if (!timeline || !moment) return;
    this.#go(placeAt(timeline, tickAfter(timeline, moment.tick, grain, count)), {});
    if (count > 0 && (grain === 'move' || timeline.path)) this.beginMove();
    if (count > 0 && this.state.moment?.ended) this.set({ run: 0 });
  }

  #go(place: Place, also: Partial<State>): void {
    const { timeline } = { ...this.state, ...also };
    this.set({ ...also, place, moment: timeline?.momentAt(tickAt(timeline, place)) });
  }
}
