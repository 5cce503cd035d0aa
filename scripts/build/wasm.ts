// Rust → build/<bundle>/index.js: the generated bindings, with the module inside as text.
// And Rust → www/generated/types.ts: the types of the values that the bindings take and give.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { deflateSync } from 'node:zlib';
import { zlibAsync } from '@gfx/zopfli';
import { runBeside } from '../run.ts';
import { buildXtask, compile, runExample, xtask } from './cargo.ts';
import { type Bundle, config } from './config.ts';
import { announce } from './progress.ts';
import { RUST_SOURCES } from './sources.ts';
import { digest, stamp } from './stamp.ts';

const TYPES = 'www/generated/types.ts';
const TYPES_STAMP = 'build/types.stamp';
export const sources = digest(RUST_SOURCES);

export async function writeTypes(): Promise<void> {
  const { isFresh, save } = stamp(TYPES_STAMP, sources, [TYPES]);
  if (isFresh) return;
  // A first build takes the committed file, which a test holds to the source.
  if (existsSync(TYPES_STAMP) || !existsSync(TYPES)) {
    announce('Writing the types that Rust and TypeScript share');
    await runExample('types');
  }
  save();
}

/** Starts on the bundles whose sources changed. Each is packed while the next is compiled. */
export function buildBundles(): Record<string, Promise<void>> {
  let compiled = Promise.resolve();
  const start = async (name: string, bundle: Bundle, place: string): Promise<void> => {
    const out = join('build', name);
    const { isFresh, save } = stamp(`${out}.stamp`, sources, [out]);
    if (isFresh) return;
    mkdirSync(out, { recursive: true });
    const module = join('build', `${name}.wasm`);
    compiled = compiled.then(() => {
      announce(`Compiling the ${name} bundle to WebAssembly (${place})`);
      return compile(bundle, module);
    });
    await Promise.all([compiled, buildXtask()]);
    await xtask(module, out, ...(bundle.small ? ['--small'] : []));
    announce(`Packing the ${name} bundle`);
    await pack(out, bundle);
    save();
  };
  return Object.fromEntries(
    Object.entries(config.bundles).map(([name, bundle], index, all) => [
      name,
      start(name, bundle, `${index + 1} of ${all.length}`),
    ]),
  );
}

async function pack(out: string, { small, wasm_opt }: Bundle): Promise<void> {
  const wasm = join(out, 'bindings_bg.wasm');
  if (wasm_opt) {
    await runBeside('wasm-opt', [wasm, '--output', wasm, ...wasm_opt, ...config.wasm_opt]);
  }

  // Packed before base64, which would otherwise hide the module's patterns from gzip. Zopfli
  // saves 3.5 KiB of the widget over zlib.
  const bytes = readFileSync(wasm);
  const deflated = small
    ? await zlibAsync(bytes, { numiterations: 15 })
    : deflateSync(bytes, { level: 9 });
  const packed = Buffer.from(deflated).toString('base64');
  const bindings = `export * from './bindings.js';\nexport { default as instantiate } from './bindings.js';\n`;
  writeFileSync(join(out, 'index.js'), `${bindings}export const packed = '${packed}';\n`);
  writeFileSync(join(out, 'index.d.ts'), `${bindings}export const packed: string;\n`);
}
