import * as wasm from '#wasm';
import type { BoardInput } from '../../engine/read.ts';
import { solveIntegers } from '../../engine/solve.ts';

/** The minutes until no orange is fresh, or -1. */
export function solve_oranges(grid: BoardInput): number {
  return solveIntegers(grid, 'oranges', wasm.solve_oranges);
}
