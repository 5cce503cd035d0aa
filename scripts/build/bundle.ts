import { type BuildOptions, build, type Plugin } from 'esbuild';

/** Every file that has gone into a bundle or been copied so far, for the third-party notices. */
export const bundledFiles = new Set<string>();

async function buildAndRecord(options: BuildOptions): ReturnType<typeof build> {
  const result = await build({ ...options, metafile: true });
  for (const { inputs } of Object.values(result.metafile.outputs)) {
    for (const [file, { bytesInOutput }] of Object.entries(inputs)) {
      if (bytesInOutput > 0) bundledFiles.add(file);
    }
  }
  return result;
}

export const cssAsText: Plugin = {
  name: 'css-as-text',
  setup(builder) {
    builder.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const sheet = await buildAndRecord({
        entryPoints: [path],
        bundle: true,
        minify: true,
        write: false,
      });
      return { contents: sheet.outputFiles?.[0]?.text ?? '', loader: 'text' };
    });
  },
};

/** Bundles for the browser. A style sheet that a script imports becomes minified text. */
export function bundle(options: BuildOptions): ReturnType<typeof build> {
  return buildAndRecord({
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
