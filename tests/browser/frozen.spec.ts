// What people have published must keep working. The files in tests/frozen are never edited.
import { readFileSync } from 'node:fs';
import { expect, test } from './fixtures.ts';
import { BLOCK, button, open, pick, post, RICOCHET, read, sentence, withBlog } from './helpers.ts';

const frozen = (name) => JSON.parse(readFileSync(`tests/frozen/${name}.json`, 'utf8'));

test('version 1 links open their boards on the page', async ({ page, site }) => {
  const links = frozen('links-v1');
  expect(links).not.toHaveLength(0);
  for (const { fragment, rows } of links) {
    await page.goto('about:blank');
    await open(page, `${site}#${fragment}`);
    expect(await read(page, 'board')).toEqual(rows);
  }
});

test('the board attribute reads every text that version 1 read, as it did', async ({ page }) => {
  const pastes = frozen('board-attribute-v1');
  expect(pastes).not.toHaveLength(0);
  await post(page, '<bfs-puzzle></bfs-puzzle>');
  const found = await page.evaluate(async (all) => {
    const results = [];
    for (const { name, text } of all) {
      // A new element each time, so that a refusal cannot hide behind the board before it.
      const element = document.createElement('bfs-puzzle');
      element.setAttribute('board', text);
      document.body.replaceChildren(element);
      await element.ready;
      results.push({ name, text, board: element.board, answer: element.answer });
    }
    return results;
  }, pastes);
  expect(found).toEqual(pastes);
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

test('version 1 <div> snippets show what they showed', async ({ page }) => {
  const figures = frozen('figure-v1');
  expect(figures).not.toHaveLength(0);
  await post(page, figures.map(({ snippet }) => snippet).join(''));
  await page.addScriptTag({ path: 'dist/bfs-figure.js' });
  for (const [index, { name, members, says }] of figures.entries()) {
    const element = page.locator('bfs-figure, bfs-puzzle').nth(index);
    await element.scrollIntoViewIfNeeded();
    for (const words of says) await expect(element.locator('.figure'), name).toContainText(words);
    const found = await element.evaluate(({ localName, board, answer, step }) => ({
      localName,
      board,
      answer,
      step,
    }));
    expect(found, name).toEqual(members);
  }
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('version 1 storage opens whole, and again on a new visit', async ({ page, site }) => {
  const { localStorage: keys, historyState, fragment, rows } = frozen('storage-v1');
  const { source, timeLimit } = JSON.parse(keys['bfs-puzzle.check']);
  // From the same folder, so that its icon is still found once the address is replaced.
  await page.goto(`${site}embed.html`);
  await page.evaluate(
    ([items, state, address]) => {
      Object.assign(localStorage, items);
      history.replaceState(state, '', address);
    },
    [keys, historyState, `${site}#${fragment}`],
  );
  await page.reload();
  await expect(button(page, '밝은 테마')).toBeVisible();
  await page.goto('about:blank');
  const later = await page.context().newPage();
  await open(later, site);
  for (const [name, puzzle] of [
    ['블록 이동하기', 'block'],
    ['리코쳇 로봇', 'ricochet'],
  ]) {
    await pick(later, name);
    expect(await read(later, 'board')).toEqual(rows[puzzle]);
    await later.locator('#tab-check').click();
    await expect(later.locator('.cm-line')).toHaveText(source.split('\n'));
    await expect(later.getByLabel('언어')).toHaveValue('javascript');
    await expect(later.getByLabel('제한 시간')).toHaveValue(timeLimit);
  }
  await later.locator('#tab-watch').click();
  await expect(later.getByLabel('언어')).toHaveValue('kotlin');
  await button(later, '공유').click();
  await expect(button(later, 'velog')).toHaveAttribute('aria-pressed', 'true');
});

test('a version 2 visit opens where it was left, and so does its address', async ({
  page,
  site,
}) => {
  const { localStorage: keys, fragment, opens } = frozen('storage-v2');
  await page.goto(`${site}guide/en.html`);
  await page.evaluate((items) => Object.assign(localStorage, items), keys);
  await open(page, site);
  await expect(page.getByText(`Moves: ${opens[opens.puzzle].moves}`)).toBeVisible();
  await page.locator('#tab-check').click();
  await expect(page.getByLabel('Seconds per board')).toHaveValue(opens.timeLimit);
  await open(page, `${site}#${fragment}`);
  await expect(sentence(page)).toHaveText(opens.sentence);
  await expect(page.locator('.listing')).toBeVisible();
});
