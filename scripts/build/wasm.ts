// Rust → build/<bundle>/index.js: the generated bindings, with the module inside as text.
// And Rust → www/generated/types.ts: the types of the values that the bindings take and give.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { zlibAsync } from '@gfx/zopfli';
import { run, runBeside } from '../run.ts';
import { type Bundle, config } from './config.ts';

const TARGET = 'wasm32-unknown-unknown';
const TYPES = join('www', 'generated', 'types.ts');

/** Builds the bundles whose sources changed. `BUNDLES=full,widget` limits it to those named. */
export async function buildWasm(): Promise<void> {
  const only = process.env.BUNDLES?.split(',');
  const sources = hashSources();
  const stampOf = (name: string): string => join('build', name, 'sources.sha256');
  const isFresh = (name: string, output: string): boolean => {
    for (const file of [output, stampOf(name)]) mkdirSync(dirname(file), { recursive: true });
    return (
      [output, stampOf(name)].every(existsSync) && readFileSync(stampOf(name), 'utf8') === sources
    );
  };
  if (!isFresh('types', TYPES)) {
    console.error('Writing the types that Rust and TypeScript share');
    xtask('types', TYPES);
    writeFileSync(stampOf('types'), sources);
  }
  // Linking uses one core, so each bundle is packed while the next is compiled.
  const packing: Promise<void>[] = [];
  for (const [name, bundle] of Object.entries(config.bundles)) {
    const out = join('build', name);
    if ((only && !only.includes(name)) || isFresh(name, join(out, 'index.js'))) continue;
    console.error(`Compiling the ${name} bundle to WebAssembly`);
    await compile(out, bundle);
    packing.push(pack(out, bundle).then(() => writeFileSync(stampOf(name), sources)));
  }
  await Promise.all(packing);
}

function xtask(...args: string[]): void {
  run('cargo', ['run', '--quiet', '--locked', '--package', 'xtask', '--', ...args]);
}

/** The bundles share one output file, so cargo alone would rebuild each of them every time. */
function hashSources(): string {
  const rust = readdirSync('src', { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.rs'))
    .map((file) => join('src', file));
  const settings = [
    'Cargo.toml',
    'Cargo.lock',
    '.cargo/config.toml',
    'wasm-pack.toml',
    'decode/src/lib.rs',
    'xtask/src/main.rs',
    'xtask/src/typescript.rs',
    'scripts/build/wasm.ts',
  ];
  const hash = createHash('sha256');
  for (const file of [...rust.sort(), ...settings]) hash.update(file).update(readFileSync(file));
  return hash.digest('hex');
}

async function compile(
  out: string,
  { package: member = 'bfs-puzzle', features, profile, rustc = [] }: Bundle,
): Promise<void> {
  // Panic messages hold source paths, which must not name the builder's home folder.
  const cargoHome = process.env.CARGO_HOME ?? join(homedir(), '.cargo');
  const rustflags = JSON.stringify([`--remap-path-prefix=${cargoHome}=cargo`]);
  await runBeside('cargo', [
    ...['rustc', '--quiet', '--locked', '--lib', '--crate-type', 'cdylib', '--target', TARGET],
    ...[
      '--package',
      member,
      '--profile',
      profile,
      '--no-default-features',
      '--features',
      features.join(','),
    ],
    ...['--config', `target.${TARGET}.rustflags=${rustflags}`],
    ...['--', ...rustc],
  ]);
  const compiled = join(
    process.env.CARGO_TARGET_DIR ?? 'target',
    TARGET,
    profile,
    `${member.replace('-', '_')}.wasm`,
  );
  xtask('bindings', compiled, out, ...(profile === 'small' ? ['--small'] : []));
}

async function pack(out: string, { wasm_opt }: Bundle): Promise<void> {
  const wasm = join(out, 'bindings_bg.wasm');
  await runBeside('wasm-opt', [wasm, '--output', wasm, ...wasm_opt, ...config.wasm_opt]);

  // Packed before base64, which would otherwise hide the module's patterns from gzip. Zopfli
  // saves 3.5 KiB of the widget over zlib.
  const packed = Buffer.from(await zlibAsync(readFileSync(wasm), { numiterations: 15 })).toString(
    'base64',
  );
  const bindings = `export * from './bindings.js';\nexport { default as instantiate } from './bindings.js';\n`;
  writeFileSync(join(out, 'index.js'), `${bindings}export const packed = '${packed}';\n`);
  writeFileSync(join(out, 'index.d.ts'), `${bindings}export const packed: string;\n`);
}
