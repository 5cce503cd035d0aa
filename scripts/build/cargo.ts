// The build's two cargo jobs. They have different profiles, so they can run side by side.
import { copyFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { runBeside } from '../run.ts';
import type { Bundle } from './config.ts';

export const TARGET = 'wasm32-unknown-unknown';
const FOLDER = process.env.CARGO_TARGET_DIR ?? 'target';

function cargo(...args: string[]): Promise<void> {
  // Two progress bars would overwrite one another. Cargo still names each crate.
  return runBeside('cargo', ['--config', 'term.progress.when="never"', ...args]);
}

export function runExample(name: string): Promise<void> {
  return cargo('run', '--locked', '--example', name);
}

let xtaskBuilt: Promise<void> | undefined;

export function buildXtask(): Promise<void> {
  xtaskBuilt ??= cargo('build', '--locked', '--package', 'xtask');
  return xtaskBuilt;
}

export async function xtask(...args: string[]): Promise<void> {
  await buildXtask();
  await runBeside(join(FOLDER, 'debug', 'xtask'), args);
}

/** One at a time: the bundles of a crate share cargo's output file. */
export async function compile(bundle: Bundle, outfile: string): Promise<void> {
  const { package: member = 'bfs-puzzle', features, rustc = [] } = bundle;
  // Panic messages hold source paths, which must not name the builder's home folder.
  const cargoHome = process.env.CARGO_HOME ?? join(homedir(), '.cargo');
  const rustflags = JSON.stringify([`--remap-path-prefix=${cargoHome}=cargo`]);
  await cargo(
    ...['rustc', '--locked', '--release', '--lib', '--crate-type', 'cdylib', '--target', TARGET],
    ...['--package', member, '--no-default-features', '--features', features.join(',')],
    ...['--config', `target.${TARGET}.rustflags=${rustflags}`],
    ...['--', ...rustc],
  );
  copyFileSync(join(FOLDER, TARGET, 'release', `${member.replace('-', '_')}.wasm`), outfile);
}
