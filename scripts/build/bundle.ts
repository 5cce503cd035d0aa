import { readFileSync } from 'node:fs';
import { type BuildOptions, build, type Plugin, transform } from 'esbuild';

const cssAsText: Plugin = {
  name: 'css-as-text',
  setup(builder) {
    builder.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { code } = await transform(readFileSync(path), { loader: 'css', minify: true });
      return { contents: code, loader: 'text' };
    });
  },
};

/** Bundles for the browser. CSS and code listings are imported as text. */
export function bundle(options: BuildOptions): ReturnType<typeof build> {
  return build({
    bundle: true,
    minify: true,
    format: 'esm',
    target: 'es2022',
    legalComments: 'eof',
    logLevel: 'warning',
    plugins: [cssAsText],
    ...options,
  });
}
