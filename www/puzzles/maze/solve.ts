import * as wasm from '#wasm';
import type { BoardInput } from '../../engine/read.ts';
import { solveIntegers } from '../../engine/solve.ts';

/** The number of cells on a shortest route, both ends included, or -1. */
export function solve_maze(maps: BoardInput): number {
  return solveIntegers(maps, 'maze', wasm.solve_maze);
}
