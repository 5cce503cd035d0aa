// The only importer of the checker's own WebAssembly module.
import * as wasm from '#wasm-check';
import { unpack } from '../engine/unpack.ts';
import type { Report, Roles } from '../generated/types.ts';
import type { Note } from './types.ts';

export {
  Check,
  candidates,
  example_of as exampleOf,
  first_sample as firstSample,
  modelled_mistakes as modelledMistakes,
  Problem,
  resemblance_of_unfit as resemblanceOfUnfit,
} from '#wasm-check';

/** Rust's report, with what was noticed while the code was made ready and run. */
export interface Checked extends Report {
  readonly notes: Note[];
  /** The same, with the search read by the user's roles. There is none if those do not fit. */
  reread(roles: Roles): Checked | undefined;
}

let loading: Promise<unknown> | undefined;

export async function loadChecker(): Promise<void> {
  loading ??= unpack(wasm.packed).then((bytes) => wasm.instantiate({ module_or_path: bytes }));
  await loading;
}

/** The check lives on in `reread`, and is freed when that is collected. */
export function reportOf(check: wasm.Check, notes: Note[]): Checked {
  const reread = (roles: Roles) => (check.reread(roles) ? reportOf(check, notes) : undefined);
  return { ...check.report(), notes, reread };
}
