import * as wasm from '#wasm';
import type { BoardInput } from '../../engine/read.ts';
import { solveStrings } from '../../engine/solve.ts';

/** The least number of slides that stops the robot on G, or -1. */
export function solve_ricochet(board: BoardInput): number {
  return solveStrings(board, 'ricochet', wasm.solve_ricochet);
}
