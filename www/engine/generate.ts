// New boards. Not in the widget's bundle.
import * as wasm from '#wasm';
import { orBoardError } from './error.ts';
import type { PuzzleName, Setup } from './types.ts';

export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export interface BoardRequest {
  puzzle: PuzzleName;
  rows: number;
  cols: number;
  difficulty: Difficulty;
  /** Random if left out. */
  seed?: number | undefined;
}

const SLICE_MILLISECONDS = 4;

/** A board that takes at least `minMoves`. Throws if none is found. */
export function generateAtOnce(request: BoardRequest, minMoves: number): Setup {
  return finish(start(request, minMoves), request, minMoves);
}

/** A board of that difficulty, or the hardest found where the size is too small for it. */
export async function generateInSlices(
  request: BoardRequest,
  signal?: AbortSignal,
): Promise<Setup> {
  signal?.throwIfAborted();
  const generator = start(request, 0);
  for (let done = false; !done; ) {
    await new Promise((resolve) => setTimeout(resolve));
    if (signal?.aborted) {
      generator.free();
      throw signal.reason;
    }
    const deadline = performance.now() + SLICE_MILLISECONDS;
    do done = generator.advance();
    while (!done && performance.now() < deadline);
  }
  return finish(generator, request, 0);
}

function start(request: BoardRequest, minMoves: number): wasm.RunningGenerator {
  const { puzzle, rows, cols, difficulty, seed = Math.floor(Math.random() * 2 ** 53) } = request;
  // No board has this many states, and a larger number would wrap on its way to Rust.
  const capped = Math.min(minMoves, 2 ** 32 - 1);
  return orBoardError(
    () => new wasm.RunningGenerator(puzzle, rows, cols, capped, difficulty, seed),
  );
}

function finish(
  generator: wasm.RunningGenerator,
  { puzzle, rows, cols }: BoardRequest,
  minMoves: number,
): Setup {
  const found = generator.finish();
  if (typeof found !== 'number') return found;
  throw new RangeError(
    `no ${rows}×${cols} ${puzzle} board was found for min_moves ${minMoves}: the longest took ` +
      `${found}. Ask for fewer moves or a larger board, or try another seed.`,
  );
}
