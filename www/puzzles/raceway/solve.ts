import * as wasm from '#wasm';
import type { BoardInput } from '../../engine/read.ts';
import { solveIntegers } from '../../engine/solve.ts';

/** The least cost of a road from corner to corner, or -1. */
export function solve_raceway(board: BoardInput): number {
  return solveIntegers(board, 'raceway', wasm.solve_raceway);
}
