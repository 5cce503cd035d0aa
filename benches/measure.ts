// Times solvers side by side.
import { setFlagsFromString } from 'node:v8';
import type { Answer } from '../www/generated/types.ts';

// In some runs V8 would decide to allocate the textbook's queue entries in its old generation,
// which halves that baseline's speed.
setFlagsFromString('--no-allocation-site-pretenuring');

/** One timed run over all of a workload's boards. */
export interface Sample {
  readonly microsPerBoard: number;
  /** Left out by what solves nothing, such as the floor. */
  readonly answers?: readonly Answer[];
}

export type Contender = () => Sample;

const SAMPLE_MILLISECONDS = 20;
const RACE_MILLISECONDS = 800;
const MIN_ROUNDS = 7;

/** Goes over the boards as often as it takes to fill a sample. */
export function inProcess<Board>(
  boards: readonly Board[],
  solve: (board: Board) => Answer,
): Contender {
  return () => {
    const answers = boards.map((): Answer => 0);
    const start = performance.now();
    let passes = 0;
    let elapsed = 0;
    for (; elapsed < SAMPLE_MILLISECONDS; passes++) {
      for (let index = 0; index < boards.length; index++)
        answers[index] = solve(boards[index] as Board);
      elapsed = performance.now() - start;
    }
    return { microsPerBoard: (1000 * elapsed) / passes / boards.length, answers };
  };
}

/** Each contender's microseconds a board, round by round. One that was absent has none. */
export type Rounds<Name extends string> = Record<Name, number[]>;

/** Runs the contenders present in turn, round after round, and throws if any two answers differ. */
export function race<Name extends string>(
  title: string,
  contenders: Record<Name, Contender | undefined>,
): Rounds<Name> {
  const lanes = Object.entries<Contender | undefined>(contenders).map(([name, run]) => ({
    name,
    run,
    times: [] as number[],
  }));
  let agreed: string | undefined;
  const start = performance.now();
  // Round 0 warms up, and is not counted.
  for (
    let round = 0;
    round <= MIN_ROUNDS || performance.now() - start < RACE_MILLISECONDS;
    round++
  ) {
    for (const { name, run, times } of lanes) {
      if (!run) continue;
      const { microsPerBoard, answers } = run();
      if (round > 0) times.push(microsPerBoard);
      agreed ??= answers?.join(' ');
      if (answers && answers.join(' ') !== agreed) {
        throw new Error(`${title}: ${name} answered ${answers}, and another solver ${agreed}`);
      }
    }
    // No one always runs just after the same rival, in its garbage and its caches.
    lanes.reverse();
  }
  return Object.fromEntries(lanes.map(({ name, times }) => [name, times])) as Rounds<Name>;
}

/** NaN for no samples. */
export function median(samples: readonly number[]): number {
  return samples.toSorted((a, b) => a - b)[samples.length >> 1] ?? Number.NaN;
}

/** Taken within each round, so that a slow spell of the machine slows both sides. */
export function ratio(slower: readonly number[], faster: readonly number[]): number {
  return median(slower.map((time, round) => time / (faster[round] as number)));
}
