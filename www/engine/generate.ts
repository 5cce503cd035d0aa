// New boards.
import * as wasm from '#wasm';
import type { Difficulty, PuzzleName, Setup } from '../generated/types.ts';
import { orBoardError } from './error.ts';
import type { Job } from './slices.ts';

export { daily_board as dailyBoard } from '#wasm';

export interface BoardRequest {
  puzzle: PuzzleName;
  rows: number;
  cols: number;
  /** Where the size is too small for it, the hardest board found is given. */
  difficulty: Difficulty;
  /** The job throws if no board takes this many. */
  minMoves?: number | undefined;
  /** Random if left out. */
  seed?: number | undefined;
}

export function* generating(request: BoardRequest): Job<Setup> {
  const { puzzle, rows, cols, difficulty, minMoves = 0, seed } = request;
  // No board has this many states, and a larger number would wrap on its way to Rust.
  const capped = Math.min(minMoves, 2 ** 32 - 1);
  const generator = orBoardError(
    () => new wasm.RunningGenerator(puzzle, rows, cols, capped, difficulty, seed),
  );
  let isDone = false;
  try {
    while (!generator.advance()) yield;
    isDone = true;
  } finally {
    if (!isDone) generator.free();
  }
  const found = generator.finish();
  if (typeof found !== 'number') return found;
  throw new RangeError(
    `no ${rows}×${cols} ${puzzle} board was found for min_moves ${minMoves}: the longest took ` +
      `${found}. Ask for fewer moves or a larger board, or try another seed.`,
  );
}
