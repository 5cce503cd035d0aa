import * as wasm from '#wasm';
import type { Move } from '../generated/types.ts';
import type { Search } from './search.ts';

/** The moves from the start to an entry, in one call however many they are. */
export function movesTo(search: Search, entry: number): Move[] {
  return wasm.path_moves(search.running, entry);
}
