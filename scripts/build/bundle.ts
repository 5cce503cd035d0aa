import { type BuildOptions, build, type Plugin } from 'esbuild';

const cssAsText: Plugin = {
  name: 'css-as-text',
  setup(builder) {
    builder.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const sheet = await build({ entryPoints: [path], bundle: true, minify: true, write: false });
      return { contents: sheet.outputFiles[0]?.text ?? '', loader: 'text' };
    });
  },
};

/** Bundles for the browser. A style sheet that a script imports becomes minified text. */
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
