import { rmSync } from 'node:fs';
import { buildPackage } from './build/package.ts';
import { buildWasm } from './build/wasm.ts';

buildWasm();
rmSync('dist', { recursive: true, force: true });
await buildPackage();
