// The recipes of docs/embedding.md as printed, in a project that has the tarball and React.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Browser, chromium, expect } from '@playwright/test';
import { afterAll, beforeAll, describe, test } from 'vitest';
import { ensureChromium } from '../../scripts/browser.ts';
import { button } from '../browser/helpers.ts';
import { outsideProject } from '../support/outside-project.ts';

const REACTS = {
  18: ['react@18.3.1', 'react-dom@18.3.1', '@types/react@18.3.33'],
  19: ['react@19.3.1', 'react-dom@19.3.1', '@types/react@19.3.4'],
};
const BLOG = 'https://blog.example/';

const manual = readFileSync('docs/embedding.md', 'utf8');
const recipe = (language: string) => manual.split(`\`\`\`${language}\n`)[1].split('```')[0];

const FILES = {
  'search.tsx': recipe('tsx'),
  'post.mdx': recipe('mdx'),
  'blog.jsx': `import Post from './post.js';
    import { Search } from './search.tsx';
    export const blog = <><Post /><Search board="R./.G" /></>;`,
  'server.jsx': `import { renderToString } from 'react-dom/server';
    import { blog } from './blog.jsx';
    console.log(renderToString(blog));`,
  'client.jsx': `import { useEffect } from 'react';
    import { createRoot, hydrateRoot } from 'react-dom/client';
    import { blog } from './blog.jsx';
    function Hydrated() {
      useEffect(() => void (document.title = 'hydrated'));
      return blog;
    }
    // As late as can be: the figures are already drawn.
    const all = [...document.querySelectorAll('bfs-figure')];
    Promise.all(all.map((it) => it.ready)).then(() =>
      hydrateRoot(document.querySelector('main'), <Hydrated />));
    const root = createRoot(document.querySelector('aside'));
    window.show = ({ key, ...props }) => root.render(<bfs-figure key={key} {...props} />);`,
  'compile.js': `import { readFileSync, writeFileSync } from 'node:fs';
    import { compile } from '@mdx-js/mdx';
    writeFileSync('post.js', String(await compile(readFileSync('post.mdx'))));`,
  'types.tsx': `import { useRef } from 'react';
    import type { BfsFigureElement } from 'bfs-puzzle/figure';
    export function Typed() {
      const ref = useRef<BfsFigureElement>(null);
      return <>
        <bfs-figure key="a" ref={ref} step={3} step-by="move" style={{ margin: 0 }} loop />
        <bfs-puzzle mode="play" ref={(element) => element?.pause()} />
        {/* @ts-expect-error */}
        <bfs-figure view="queue" />
        {/* @ts-expect-error */}
        <bfs-figure mode="play" />
        {/* @ts-expect-error */}
        <bfs-figure autoplay={false} />
      </>;
    }`,
};

let browser: Browser;
beforeAll(async () => {
  browser = await chromium.launch({ executablePath: ensureChromium() });
});
afterAll(() => browser?.close());

describe.each(Object.entries(REACTS))('React %s', (_, packages) => {
  const { folder, run, tool, write } = outsideProject(...packages, '@mdx-js/mdx@3.1.1');
  const bundle = (...args) =>
    tool('esbuild', '--bundle', '--jsx=automatic', '--log-level=error', ...args);
  let html: string;

  beforeAll(() => {
    for (const [name, text] of Object.entries(FILES)) write(name, text);
    run('node', 'compile.js');
    // Node itself imports the package.
    bundle('server.jsx', '--format=esm', '--packages=external', '--outfile=server.js');
    html = run('node', 'server.js').trim();
    // React's development build, which reports every mismatch.
    bundle('client.jsx', '--outfile=client.js');
  });

  async function openBlog(onTestFinished) {
    const page = await browser.newPage();
    onTestFinished(() => page.close());
    const errors = [];
    page.on('pageerror', ({ message }) => errors.push(message));
    page.on('console', (it) => it.type() === 'error' && errors.push(it.text()));
    const body = `<!doctype html><html lang="en"><meta charset="utf-8">
      <main>${html}</main><aside></aside><script src="client.js"></script>`;
    await page.route(BLOG, (route) => route.fulfill({ contentType: 'text/html', body }));
    await page.route(`${BLOG}*.js`, (route) => route.fulfill({ path: join(folder, 'client.js') }));
    await page.goto(BLOG);
    await expect(page).toHaveTitle('hydrated', { timeout: 20_000 });
    return { page, errors };
  }

  test('the tags and their attributes type-check', () => {
    const flags = ['--strict', '--noEmit', '--skipLibCheck', 'false', '--jsx', 'react-jsx'];
    expect(tool('tsc', ...flags, 'search.tsx', 'types.tsx')).toBe('');
  });

  test('the server writes the elements with their fallbacks', () => {
    expect(html).toMatch(/<bfs-figure [^>]*view="path"[^>]*>(<p>)?The shortest path/);
    expect(html).toMatch(/<bfs-figure [^>]*board="R.\/.G"[^>]*>The search/);
  });

  test('they hydrate without a complaint, and work', async ({ onTestFinished }) => {
    const { page, errors } = await openBlog(onTestFinished);
    const figures = page.locator('bfs-figure');
    expect(await figures.evaluateAll((all) => all.map((it) => it.answer))).toEqual([7, 2]);
    await button(figures.last(), 'To the end').click();
    await expect(figures.last().locator('.sentence')).toContainText('the shortest path is 2 moves');
    expect(await page.evaluate(() => customElements.get('bfs-puzzle'))).toBeUndefined();
    expect(errors).toEqual([]);
  });

  test('a figure that is made in the browser follows its props', async ({ onTestFinished }) => {
    const { page, errors } = await openBlog(onTestFinished);
    const shows = async (props, expected) => {
      await page.evaluate((it) => window.show(it), { puzzle: 'ricochet', ...props });
      const read = () => page.locator('aside bfs-figure').evaluate((it) => [it.answer, it.step]);
      await expect.poll(read).toEqual(expected);
    };
    await shows({ step: 2, board: 'R./.G' }, [2, 2]);
    await shows({ step: 1, board: 'R./.G' }, [2, 1]);
    await shows({ step: 1, board: 'R../..G' }, [2, 1]);
    await shows({ step: 2, board: 'R../.D./..G' }, [2, 2]);
    await shows({ board: 'R./.G' }, [2, 0]);
    await shows({ key: 'other', step: 1, board: 'R./G.' }, [1, 1]);
    expect(errors).toEqual([]);
  });
});
