// dist/site: static files with relative addresses, so that they work under any sub-path.
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, relative } from 'node:path/posix';
import type { Plugin } from 'esbuild';
import { bundle, cssAsText } from './bundle.ts';
import { sources } from './wasm.ts';

/** The checker's WebAssembly, in `parts/`. It is bundled apart, so that the page need not wait for it. */
export const CHECKER_PART = `checker-${sources.slice(0, 8)}.js`;

const checkerApart: Plugin = {
  name: 'checker-apart',
  setup(builder) {
    // Its one importer serves two pages, and so is in `parts/` too.
    builder.onResolve({ filter: /^#wasm-check$/ }, () => ({
      path: `./${CHECKER_PART}`,
      external: true,
    }));
  },
};

/** Chat apps read a page's own tags. Most want the picture's whole address, which `SITE_URL` gives. */
function addPreviewTags(page: string): void {
  const file = `dist/site/${page}`;
  const html = readFileSync(file, 'utf8');
  const site = process.env.SITE_URL?.replace(/\/?$/, '/');
  const tags = {
    title: /<title>(.*)<\/title>/.exec(html)?.[1],
    description: /name="description" content="(.*)"/.exec(html)?.[1],
    image: site ? new URL('preview.png', site).href : relative(dirname(page), 'preview.png'),
    type: 'website',
  };
  const lines = Object.entries(tags).map(
    ([name, it]) => `<meta property="og:${name}" content="${it}">`,
  );
  lines.push('<meta name="twitter:card" content="summary_large_image">');
  writeFileSync(file, html.replace('</head>', `${lines.join('\n')}\n</head>`));
}

export async function buildSite(): Promise<void> {
  cpSync('www/static', 'dist/site', { recursive: true });
  cpSync('index.html', 'dist/site/index.html');
  const files = readdirSync('www/static', { recursive: true, encoding: 'utf8' });
  for (const page of ['index.html', ...files.filter((it) => it.endsWith('.html'))])
    addPreviewTags(page.replaceAll('\\', '/'));
  await bundle({
    entryPoints: {
      page: 'www/app/main.ts',
      any: 'www/app/any/main.ts',
      replay: 'www/app/reader.ts',
    },
    outdir: 'dist/site',
    splitting: true,
    // What tree-sitter imports only in Node.
    external: ['fs/promises', 'module'],
    plugins: [cssAsText, checkerApart],
    chunkNames: 'parts/[name]-[hash]',
  });
  await bundle({
    entryPoints: { embed: 'www/app/embed.ts', 'guide/guide': 'www/app/guide.ts' },
    outdir: 'dist/site',
    format: 'iife',
  });
  await bundle({
    entryPoints: {
      page: 'www/app/page.css',
      any: 'www/app/any/page.css',
      replay: 'www/app/reader.css',
      'guide/guide': 'www/app/guide.css',
    },
    outdir: 'dist/site',
    plugins: [],
  });
}
