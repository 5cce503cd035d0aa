// The only importer of the finder's own WebAssembly module.
import * as wasm from '#wasm-check';
import { unpack } from '../engine/unpack.ts';
import type { Case, PuzzleName } from '../generated/types.ts';

export {
  default_budget as defaultBudget,
  Shrinker,
  Suspects,
  tests_speed as testsSpeed,
  tricky_boards as trickyCases,
  visited_states as visitedStates,
} from '#wasm-check';

let loading: Promise<unknown> | undefined;

export async function loadFinder(): Promise<void> {
  loading ??= unpack(wasm.packed).then((bytes) => wasm.instantiate({ module_or_path: bytes }));
  await loading;
}

/** The samples, then generated boards from small to large: `budget` in all. */
export function* cases(puzzle: PuzzleName, seed: number, budget: number): Generator<Case> {
  const boards = new wasm.Boards(puzzle, BigInt(seed), budget);
  try {
    for (let next = boards.next_case(); next; next = boards.next_case()) yield next;
  } finally {
    boards.free();
  }
}
