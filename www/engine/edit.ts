// What only the widget's wasm has: the length of a game, and the editor's operations. Each of those returns a new setup, or the reason why it was refused.
import * as wasm from '#wasm';
import type { Cell, EditRefusal, Setup } from '../generated/types.ts';

export {
  blank,
  clear,
  least_moves as leastMoves,
  place_mark as placeMark,
  place_start as placeStart,
  resize,
  turn_start as turnStart,
} from '#wasm';

export type Edited = Setup | EditRefusal;

export function paint(setup: Setup, cells: readonly Cell[], tile: number): Edited {
  return wasm.paint(setup, Int32Array.from(cells.flatMap(({ row, col }) => [row, col])), tile);
}
