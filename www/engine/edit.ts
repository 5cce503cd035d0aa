// The editor's operations. Each returns a new setup, or the reason why it was refused.
import * as wasm from '#wasm';
import type { Cell, PuzzleName, Setup } from './types.ts';

export {
  clear,
  place_goal as placeGoal,
  place_start as placeStart,
  resize,
  turn_start as turnStart,
} from '#wasm';

/** An open 5×5 board, with a start and a goal if its puzzle has them by default. */
export function blank(puzzle: PuzzleName): Setup {
  return wasm.resize({ puzzle, rows: 1, cols: 1, walls: new Uint8Array(1) }, 5, 5) as Setup;
}

export function paint(setup: Setup, cells: readonly Cell[], wall: boolean): Setup {
  return wasm.paint(setup, Int32Array.from(cells.flatMap(({ row, col }) => [row, col])), wall);
}
