// What Share writes, through the software that blogs run on, and then in a reader's browser.
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { type Browser, type BrowserContext, chromium, expect } from '@playwright/test';
import { afterAll, beforeAll, describe, test } from 'vitest';
import { ensureChromium, onPath } from '../../scripts/browser.ts';
import { choose, dialog, hostSite, madeText, PUBLIC, share } from '../browser/figures.ts';
import { asRegular, button, open } from '../browser/helpers.ts';

const BLOG = 'https://blog.example/';
/** All that a template language, Markdown or smart punctuation would take for its own. */
const CAPTION = `{{ a }} {% b %} {{< c >}} *d* "e" -- f... <b>&amp; 벽`;
const HEAD = '<!doctype html><html lang="en"><meta charset="utf-8"><title>Post</title>';

const folder = mkdtempSync(join(tmpdir(), 'bfs-puzzle-hosts-'));
const posts = {};
let browser: Browser;
let context: BrowserContext;

beforeAll(async () => {
  browser = await chromium.launch({ executablePath: ensureChromium() });
  context = await browser.newContext({
    locale: 'en-US',
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  context.setDefaultTimeout(20_000);
  await context.route('**', (route) => route.abort());
  await hostSite(context);
  await asRegular(context);
  const page = await context.newPage();
  await open(page, PUBLIC);
  await share(page, 'Plain HTML');
  await dialog(page).getByLabel('Caption').fill(CAPTION);
  const snippet = async (format, look) => {
    await choose(page, 'Format', format);
    await choose(page, 'Shows', look);
    await button(dialog(page), 'Copy').click();
    return page.evaluate(() => navigator.clipboard.readText());
  };
  for (const format of ['element', 'inline'])
    posts[format] = (await snippet(format, 'controls')) + (await snippet(format, 'edit'));
  posts.iframe = await snippet('iframe', 'controls');
  await button(page, 'A whole post').click();
  posts.whole = await madeText(page);
  await page.close();
});

afterAll(async () => {
  await browser?.close();
  rmSync(folder, { recursive: true, force: true });
});

/** Builds a site with a page for each post, and gives those pages. */
function generated(program, args, files, placeOf, outputOf) {
  expect(onPath([program]), `${program} is missing: run .ci/toolchains`).toBeDefined();
  const pages = Object.entries(posts).map(([name, post]) => [
    placeOf(name),
    `---\nlayout: post\n---\n\nBefore...\n\n${post}*After*\n`,
  ]);
  const cwd = join(folder, program);
  for (const [file, text] of [...Object.entries(files), ...pages]) {
    mkdirSync(dirname(join(cwd, file)), { recursive: true });
    writeFileSync(join(cwd, file), text);
  }
  execFileSync(program, args, { cwd, env: { ...process.env, LC_ALL: 'C.UTF-8' } });
  return Object.fromEntries(
    Object.keys(posts).map((name) => [name, readFileSync(join(cwd, outputOf(name)), 'utf8')]),
  );
}

const HOSTS = {
  async TinyMCE() {
    const page = await context.newPage();
    await page.route(`${BLOG}**`, (route) => {
      const { pathname } = new URL(route.request().url());
      return route.fulfill(
        pathname === '/'
          ? {
              contentType: 'text/html',
              body: `${HEAD}<textarea></textarea><script src="tinymce.min.js"></script>`,
            }
          : { path: `node_modules/tinymce${pathname}` },
      );
    });
    await page.goto(BLOG);
    const { unknown, ...saved } = await page.evaluate(
      async (all) => {
        const [editor] = await tinymce.init({
          selector: 'textarea',
          extended_valid_elements: 'script[*],iframe[*]',
        });
        const save = (html) => {
          editor.setContent(`${html}<p><em>After</em></p>`);
          return editor.getContent();
        };
        // Twice, as when a post is opened again for a correction.
        const saveTwice = (html) => {
          editor.setContent(save(html));
          return editor.getContent();
        };
        return Object.fromEntries(
          Object.entries(all).map(([name, html]) => [name, saveTwice(html)]),
        );
      },
      { ...posts, unknown: '<bfs-figure board="R.G">Words</bfs-figure>' },
    );
    await page.close();
    expect(unknown, 'the editor removes tags that it does not know').not.toContain('bfs-figure');
    return Object.fromEntries(Object.entries(saved).map(([name, html]) => [name, HEAD + html]));
  },
  Jekyll: () =>
    generated(
      'jekyll',
      ['build', '--quiet'],
      { '_layouts/post.html': `${HEAD}{{ content }}` },
      (name) => `${name}.md`,
      (name) => `_site/${name}.html`,
    ),
  'Hugo with --minify': () =>
    generated(
      'hugo',
      ['--minify', '--quiet'],
      {
        'config.toml': '[markup.goldmark.renderer]\nunsafe = true\n',
        'layouts/_default/post.html': `${HEAD}{{ .Content }}`,
      },
      (name) => `content/${name}.md`,
      (name) => `public/${name}/index.html`,
    ),
};

describe.each(Object.keys(HOSTS))('through %s', (host) => {
  let pages: Record<string, string>;
  beforeAll(async () => {
    pages = await HOSTS[host]();
  });

  test.for([
    ['element', 2],
    ['inline', 2],
    ['iframe', 1],
    ['whole', 5],
  ])('the %s post works', async ([name, count], { onTestFinished }) => {
    const page = await context.newPage();
    onTestFinished(() => page.close());
    const [errors, requests] = [[], []];
    page.on('pageerror', ({ message }) => errors.push(message));
    page.on('request', (request) => requests.push(request.url()));
    await page.route(BLOG, (route) =>
      route.fulfill({ contentType: 'text/html', body: pages[name] }),
    );
    await page.goto(BLOG);
    expect(errors).toEqual([]);
    await expect(page.locator('em')).toHaveText('After');
    const scope = name === 'iframe' ? page.frameLocator('iframe') : page;
    const figures = scope.locator('bfs-figure, bfs-puzzle');
    await expect(figures.locator('[part=board]')).toHaveCount(count, { timeout: 20_000 });
    for (const figure of name === 'whole' ? [figures.nth(2)] : await figures.all()) {
      await button(figure, 'Step forward').click();
      await expect(figure.locator('.sentence')).toContainText('adds 2 new states');
      await button(figure, 'To the end').click();
      await expect(figure.locator('.sentence')).toContainText('the shortest path is 7 moves');
      if (name !== 'whole') await expect(figure.locator('[part=caption]')).toHaveText(CAPTION);
    }
    await expect(scope.getByRole('alert')).toHaveCount(0);
    expect(errors).toEqual([]);
    if (name === 'inline') expect(requests).toEqual([BLOG]);
  });
});
