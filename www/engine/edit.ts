// The editor's operations. Each returns a new setup, or the reason why it was refused.
import * as wasm from '#wasm';
import type { Cell, Setup } from './types.ts';

export {
  clear,
  place_goal as placeGoal,
  place_start as placeStart,
  resize,
  turn_start as turnStart,
} from '#wasm';

export function paint(setup: Setup, cells: readonly Cell[], wall: boolean): Setup {
  return wasm.paint(setup, Int32Array.from(cells.flatMap(({ row, col }) => [row, col])), wall);
}
