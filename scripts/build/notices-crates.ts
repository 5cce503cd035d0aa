// The crates that are linked into the bundles of wasm-pack.toml.
import { spawnSync } from 'node:child_process';
import { dirname } from 'node:path';
import { fail } from '../run.ts';
import { TARGET } from './cargo.ts';
import { config } from './config.ts';
import { licenceTexts, type Notice } from './notice.ts';

interface Crate {
  name: string;
  version: string;
  license: string | null;
  authors: string[];
  repository: string | null;
  manifest_path: string;
  /** Null for the workspace's own crates. */
  source: string | null;
}

export function crateNotices(): Notice[] {
  const linked = linkedCrates();
  const { packages }: { packages: Crate[] } = JSON.parse(
    cargo('metadata', '--format-version=1', '--all-features', `--filter-platform=${TARGET}`),
  );
  return packages
    .filter(({ name, version, source }) => source && linked.has(`${name} v${version}`))
    .map((crate) => ({
      name: crate.name,
      version: crate.version,
      licence: crate.license ?? 'not named in its Cargo.toml',
      authors: crate.authors,
      repository: crate.repository ?? undefined,
      texts: licenceTexts(dirname(crate.manifest_path)),
    }));
}

/** From `cargo tree`, because `cargo metadata` mixes in the features that tests and macros need. */
function linkedCrates(): Set<string> {
  // All the bundles in one call, for speed: a feature can only add crates.
  const selection = Object.values(config.bundles).flatMap(
    ({ package: member = 'bfs-puzzle', features }) => [
      `--package=${member}`,
      ...features.map((feature) => `--features=${member}/${feature}`),
    ],
  );
  const flags = ['--edges=normal,no-proc-macro', '--no-default-features', '--prefix=none'];
  return new Set(cargo('tree', `--target=${TARGET}`, ...flags, ...selection).match(/^\S+ v\S+/gm));
}

function cargo(...args: string[]): string {
  const { status, stdout } = spawnSync('cargo', [...args, '--quiet', '--locked'], {
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 2],
    maxBuffer: Number.POSITIVE_INFINITY,
  });
  return status === 0 ? stdout : fail(`"cargo ${args.join(' ')}" failed.`);
}
