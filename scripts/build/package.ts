// What `import 'bfs-puzzle'` and the `bfs-puzzle` command run.
import { chmodSync } from 'node:fs';
import { runBeside } from '../run.ts';
import { bundle } from './bundle.ts';

// The bundled CommonJS libraries ask for Node's own modules with `require`, which ESM lacks.
const BANNER = `#!/usr/bin/env node
import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);`;

export async function buildPackage(): Promise<void> {
  await bundle({ entryPoints: ['www/index.ts'], outfile: 'dist/index.js', minify: false });
  await bundle({
    entryPoints: ['cli/main.ts'],
    outfile: 'dist/cli.js',
    platform: 'node',
    minify: false,
    banner: { js: BANNER },
  });
  chmodSync('dist/cli.js', 0o755);
  await runBeside('tsc', ['--project', 'tsconfig.types.json']);
}
