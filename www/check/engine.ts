// The only importer of the finder's own WebAssembly module.
import * as wasm from '#wasm-check';
import { unpack } from '../engine/unpack.ts';
import type { Case, PuzzleName } from '../generated/types.ts';
import type { Outcome, Tape } from './types.ts';

export {
  carried_boards as carriedCases,
  case_of as caseOf,
  default_budget as defaultBudget,
  example_of as exampleOf,
  modelled_mistakes as modelledMistakes,
  Probes,
  probe_boards as probeCases,
  Shrinker,
  Suspects,
  small_side as smallSide,
  tests_speed as testsSpeed,
  tricky_boards as trickyCases,
  tricky_purposes as trickyPurposes,
  visited_states as visitedStates,
} from '#wasm-check';

let loading: Promise<unknown> | undefined;

export async function loadFinder(): Promise<void> {
  loading ??= unpack(wasm.packed).then((bytes) => wasm.instantiate({ module_or_path: bytes }));
  await loading;
}

/** The samples, then generated boards from small to large: `budget` in all. */
export function cases(puzzle: PuzzleName, seed: number, budget: number): Generator<Case> {
  return drawn(() => new wasm.Boards(puzzle, BigInt(seed), budget));
}

/** Boards on which a search is apt to slip. They never run out. */
export function scoutingCases(puzzle: PuzzleName, seed: number): Generator<Case> {
  return drawn(() => wasm.Boards.scouting(puzzle, BigInt(seed)));
}

/** Boards with very many routes of equal length. */
export function crowdedCases(puzzle: PuzzleName, seed: number): Generator<Case> {
  return drawn(() => wasm.Boards.crowded(puzzle, BigInt(seed)));
}

function* drawn(make: () => wasm.Boards): Generator<Case> {
  const boards = make();
  try {
    for (let next = boards.next_case(); next; next = boards.next_case()) yield next;
  } finally {
    boards.free();
  }
}

/** What was returned, if it is a whole number that Rust can hold. */
export function wholeAnswer(outcome: Outcome): number | undefined {
  const value = outcome.type === 'returned' ? outcome.value : undefined;
  return typeof value === 'number' && value === (value | 0) ? value : undefined;
}

/** Whatever it is handed to frees it. */
export function recordingOf({ setup, sites, events, outcome, isCut }: Tape): wasm.Recording {
  return new wasm.Recording(setup, sites, events, outcome.type, wholeAnswer(outcome), isCut);
}
