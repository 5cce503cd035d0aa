// What people have published must keep working. The files in tests/frozen are never edited.
import { readFileSync } from 'node:fs';
import { expect, test } from './fixtures.ts';
import { BLOCK, open, RICOCHET, read, sentence, withBlog } from './helpers.ts';

test('version 1 links open their boards on the page', async ({ page, site }) => {
  for (const { fragment, rows } of JSON.parse(readFileSync('tests/frozen/links-v1.json', 'utf8'))) {
    await page.goto('about:blank');
    await open(page, `${site}#${fragment}`);
    expect(await read(page, 'board')).toEqual(rows);
  }
});

test('a post with version 1 snippets shows what it showed', async ({ page, site }) => {
  const html = readFileSync('tests/frozen/post-v1.html', 'utf8').replaceAll(
    'https://site.example/',
    site,
  );
  await withBlog(html, {}, async (blog) => {
    await open(page, blog);
    expect(await read(page, 'board')).toEqual(RICOCHET);
    await expect(sentence(page)).toContainText('(1, 5), at distance 1');
    await expect(page.locator('.chip').first()).toContainText('(2, 7)');

    const loop = page.locator('bfs-puzzle').last();
    await loop.scrollIntoViewIfNeeded();
    expect(await loop.evaluate(({ board }) => board)).toEqual(BLOCK);
    await expect.poll(() => loop.evaluate(({ step }) => step)).toBeGreaterThan(0);

    await page.locator('iframe').scrollIntoViewIfNeeded();
    const frame = page.frameLocator('iframe');
    await expect(sentence(frame)).toContainText('최단 거리는 7');
    await expect(frame.locator('.listing')).toContainText('class Solution');
  });
});
