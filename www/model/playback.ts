import type { Search } from '../engine/search.ts';
import type { Grain } from './moment.ts';
import type { Session } from './session.ts';

const MOVE_MS = 380;
const HOLD_BEFORE_LOOP_MS = 1800;

/** Slow enough to follow on a small board; on a large one, the whole search takes about 12 s. */
function msPerStop(search: Search, grain: Grain): number {
  if (grain === 'move') return 900;
  const stops = grain === 'depth' ? search.depthStarts.length : search.steps;
  return Math.min(grain === 'depth' ? 1000 : 750, 12_000 / stops);
}

export function msPerPathMove(moves: number): number {
  return Math.min(600, 7000 / moves);
}

/** The clock: it steps the session, runs the robot along its path, and eases single moves. */
export class Playback {
  playing = false;
  loop = false;
  speed = 1;
  /** How far the last move shown has got, from 0 to 1. */
  attempt = 1;
  /** How many moves of the shortest path the robot has made. */
  run = Number.POSITIVE_INFINITY;
  #waited = 0;

  constructor(readonly session: Session) {}

  get needsFrames(): boolean {
    return this.playing || this.attempt < 1;
  }

  play(): void {
    const { moment, search } = this.session;
    if (!moment || !search || this.playing) return;
    this.playing = true;
    if (moment.ended && this.#hasArrived(search)) this.session.seek(0);
    // Most of the first wait is skipped, so that the button answers at once.
    this.#waited = msPerStop(search, this.session.grain) * 0.6;
    this.session.changed();
  }

  /** Sets the robot off along its path, where the search has ended. */
  runPath(): void {
    this.run = 0;
    this.playing = true;
    this.session.changed();
  }

  pause(): void {
    this.playing = false;
    this.session.changed();
  }

  /** Stops, with the robot at the end of its path if that is in view. */
  rest(): void {
    this.playing = false;
    this.run = Number.POSITIVE_INFINITY;
    this.attempt = 1;
  }

  /** Takes steps by hand. Stepping on to the last one sets the robot off along its path. */
  step(count: number): void {
    const wasEnded = this.session.moment?.ended;
    this.rest();
    this.#advanceBy(count);
    this.playing = !wasEnded && this.run === 0 && !this.loop;
    if (!this.playing) this.run = Number.POSITIVE_INFINITY;
  }

  /** Lets time pass. Returns whether anything has moved or stopped that the session does not know of. */
  elapse(ms: number): boolean {
    const { attempt, run, playing } = this;
    this.attempt = Math.min(1, attempt + (ms * Math.max(1, this.speed)) / MOVE_MS);
    if (playing) this.#playFor(ms * this.speed);
    return attempt !== this.attempt || run !== this.run || playing !== this.playing;
  }

  #playFor(time: number): void {
    const { search, moment, grain } = this.session;
    this.#waited += time;
    if (!search || !moment) {
      this.playing = false;
    } else if (!moment.ended) {
      const pace = msPerStop(search, grain);
      const stops = Math.floor(this.#waited / pace);
      this.#waited -= stops * pace;
      if (stops > 0) this.#advanceBy(stops);
    } else if (!this.#hasArrived(search)) {
      this.run += time / msPerPathMove(search.solution().length - 1);
      this.#waited = 0;
    } else if (!this.loop) {
      this.playing = false;
    } else if (this.#waited >= HOLD_BEFORE_LOOP_MS) {
      this.#waited = 0;
      this.session.seek(0);
    }
  }

  #advanceBy(count: number): void {
    const { session } = this;
    session.stepBy(count);
    if (count > 0 && session.grain === 'move') this.attempt = 0;
    if (count > 0 && session.moment?.ended) this.run = 0;
  }

  #hasArrived(search: Search): boolean {
    return this.run >= search.solution().length - 1;
  }
}
