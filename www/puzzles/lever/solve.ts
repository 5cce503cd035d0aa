import * as wasm from '#wasm';
import type { BoardInput } from '../../engine/read.ts';
import { solveStrings } from '../../engine/solve.ts';

/** The least number of steps from S to L and on to E, or -1. */
export function solve_lever(maps: BoardInput): number {
  return solveStrings(maps, 'lever', wasm.solve_lever);
}
