import * as wasm from '#wasm';
import type { BoardInput } from '../../engine/read.ts';
import { solveIntegers } from '../../engine/solve.ts';

/** The number of cells on a shortest route in eight directions, or -1. */
export function solve_diagonal(grid: BoardInput): number {
  return solveIntegers(grid, 'diagonal', wasm.solve_diagonal);
}
