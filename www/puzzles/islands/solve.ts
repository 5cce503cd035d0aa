import * as wasm from '#wasm';
import type { BoardInput } from '../../engine/read.ts';
import { solveStrings } from '../../engine/solve.ts';

/** The food on each island, in rising order, or `[-1]`. */
export function solve_islands(maps: BoardInput): number[] {
  return solveStrings(maps, 'islands', (...board) => {
    const sums = wasm.solve_islands(...board);
    return sums && Array.from(sums);
  });
}
