import * as wasm from '#wasm';
import type { BoardInput } from '../../engine/read.ts';
import { solveIntegers } from '../../engine/solve.ts';

/** The least number of shifts and turns that brings the robot to the goal, or -1. */
export function solve_block(board: BoardInput): number {
  return solveIntegers(board, 'block', wasm.solve_block);
}
