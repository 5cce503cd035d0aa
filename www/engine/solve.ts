import * as wasm from '#wasm';
import { orBoardError } from './error.ts';
import { assertLoaded } from './load.ts';
import { type BoardInput, boardText } from './read.ts';

/** The least number of slides that stops the robot on G, or -1. */
export function solve_ricochet(board: BoardInput): number {
  assertLoaded();
  return orBoardError(() => wasm.solve_ricochet(boardText(board)));
}

/** The least number of shifts and turns that brings the robot to the goal, or -1. */
export function solve_block(board: BoardInput): number {
  assertLoaded();
  return orBoardError(() => wasm.solve_block(boardText(board)));
}
