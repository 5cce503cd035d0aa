// What the build reads. Where none of it has changed, there is nothing to build.
import { readdirSync } from 'node:fs';

export const RUST_SOURCES = [
  ...['src', 'decode', 'xtask', 'Cargo.toml', 'Cargo.lock', '.cargo', 'wasm-pack.toml'],
  ...['scripts/build/cargo.ts', 'scripts/build/wasm.ts'],
];

export const ALL_SOURCES = [
  ...RUST_SOURCES,
  ...readdirSync('www').flatMap((name) => (name === 'generated' ? [] : `www/${name}`)),
  ...['cli', 'scripts', 'index.html', 'package.json', 'package-lock.json'],
  ...['tsconfig.json', 'tsconfig.types.json'],
];
