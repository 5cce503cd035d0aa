import { type BuildOptions, build } from 'esbuild';

/** Bundles for the browser. CSS and code listings are imported as text. */
export function bundle(options: BuildOptions): ReturnType<typeof build> {
  return build({
    bundle: true,
    minify: true,
    format: 'esm',
    target: 'es2022',
    legalComments: 'eof',
    logLevel: 'warning',
    ...options,
  });
}
