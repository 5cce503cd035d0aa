// What `import 'bfs-puzzle'` and the `bfs-puzzle` command run.
import { chmodSync } from 'node:fs';
import { run } from '../run.ts';
import { bundle } from './bundle.ts';

export async function buildPackage(): Promise<void> {
  await bundle({ entryPoints: ['www/index.ts'], outfile: 'dist/index.js', minify: false });
  await bundle({
    entryPoints: ['cli/main.ts'],
    outfile: 'dist/cli.js',
    platform: 'node',
    minify: false,
    banner: { js: '#!/usr/bin/env node' },
  });
  chmodSync('dist/cli.js', 0o755);
  run('tsc', ['--project', 'tsconfig.types.json']);
}
