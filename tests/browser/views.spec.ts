import { init, shortest_path, trace } from '../../dist/index.js';
import { COMPARISONS } from '../support/figures.ts';
import { post } from './figures.ts';
import { expect, test } from './fixtures.ts';
import {
  button,
  figure,
  nextFrames,
  open,
  RICOCHET,
  read,
  sentence,
  setAttribute,
  TAGS,
  violations,
  write,
} from './helpers.ts';

const CAPTION = '<img src=x onerror="window.ran = true"> & 벽';

/** What is on each canvas, with nothing for one that is blank. */
async function drawings(page) {
  await nextFrames(page);
  return figure(page)
    .locator('canvas')
    .evaluateAll((all) =>
      all.map((canvas) => {
        const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
        return new Set(new Uint32Array(data.buffer)).size > 3 ? canvas.toDataURL() : '';
      }),
    );
}

test.beforeAll(() => init());

for (const tag of TAGS) {
  for (const { puzzle, board, run, wrong, right } of COMPARISONS) {
    test(`<${tag}> has five views of ${puzzle}, each with its caption and fit for a phone`, async ({
      page,
    }) => {
      await page.setViewportSize({ width: 320, height: 900 });
      await post(
        page,
        tag,
        `<main><h1>Post</h1><${tag} puzzle="${puzzle}" board="${board}" run="${run}"></${tag}></main>`,
      );
      await setAttribute(page, 'caption', CAPTION);
      const show = async (view, panels) => {
        await setAttribute(page, 'view', view);
        await write(page, { step: 0 });
        const drawn = await drawings(page);
        expect(drawn.map(Boolean), view).toEqual(Array(panels).fill(true));
        await expect(page.locator('[part=caption]')).toHaveText(CAPTION);
        await expect(page.locator('img, [role=alert]')).toHaveCount(0);
        expect(await page.evaluate(() => document.documentElement.scrollWidth), view).toBe(320);
        if (puzzle === 'block' && tag === 'bfs-figure') expect(await violations(page)).toEqual([]);
        return drawn;
      };
      const { length, state } = trace(board, { puzzle });
      const states = Array.from({ length }, (_, i) => state(i));
      const place = ({ cells }) => `(${cells[0].join(', ')})`;

      await show('search', 1);
      await expect(sentence(page)).toContainText(`The start, ${place(states[0])}`);

      await show('moves', puzzle === 'block' ? 8 : 4);
      const legal = page.locator('.panels li', { hasText: '✓' });
      await expect(legal).toContainText(
        states.filter(({ parent }) => parent === 0).map((it) => `→ ${place(it)}`),
      );
      for (const refused of await page.locator('.panels li', { hasText: '✕' }).all())
        await expect(refused).toContainText(/wall|off the board/);
      await button(page, 'Step forward').click();
      await expect(sentence(page)).toContainText(`Every move from ${place(states[1])}`);

      const empty = await show('distances', /block|lever/.test(puzzle) ? 2 : 1);
      await expect(page.locator('.title').first()).toContainText('dist');
      await button(page, 'To the end').click();
      expect((await drawings(page)).filter((it) => empty.includes(it))).toEqual([]);

      await show('path', 1);
      const { positions } = shortest_path(board, { puzzle });
      expect(await read(page, 'steps')).toBe(positions.length - 1);
      for (const [at, cells] of positions.slice(1, 4).entries()) {
        await button(page, 'Step forward').click();
        await expect(sentence(page)).toContainText(`${at + 1}/${positions.length - 1}.`);
        await expect(sentence(page)).toContainText(place({ cells }));
      }

      const [theirs, ours] = await show('compare', 2);
      expect(theirs).not.toBe(ours);
      await expect(page.locator('.title')).toHaveText([`Wrong: ${wrong}`, `Right: ${right}`]);
      await expect(sentence(page)).toContainText(/^It .*\(\d+, \d+\)/);
      await expect(button(page, 'Play')).toHaveCount(0);
    });
  }

  test(`<${tag}> follows step-by and move, and names a view or a run that it cannot use`, async ({
    page,
  }) => {
    await post(
      page,
      tag,
      `<${tag} puzzle="ricochet" board="${RICOCHET.join('/')}" step="0" move="2"></${tag}>`,
    );
    await expect(sentence(page)).toContainText(/slides down .*new, distance 1/);
    await button(page, 'Step forward').click();
    await expect(sentence(page)).toContainText(/slides left .*new, distance 1/);
    await setAttribute(page, 'move', '1');
    await expect(sentence(page)).toContainText('cannot move right');
    await setAttribute(page, 'step-by', 'distance');
    await write(page, { step: 1 });
    await button(page, 'Step forward').click();
    await expect(sentence(page)).toContainText('Distance 1 is done');
    expect(await read(page, 'step')).toBe(3);
    for (const [name, value, named] of [
      ['step-by', 'leap', 'step-by'],
      ['move', '-1', 'move'],
      ['view', 'queue', 'view'],
      ['view', 'compare', 'run'],
    ]) {
      await setAttribute(page, name, value);
      await expect(page.getByRole('alert')).toContainText(`The ${named} attribute`);
      await setAttribute(page, name, '');
      await expect(page.getByRole('alert')).toHaveCount(0);
    }
  });
}

for (const [lang, guide] of [
  ['en', 'Guide'],
  ['ko', '해설'],
]) {
  test(`the guide in ${lang} has every view, and carries the theme and language there and back`, async ({
    page,
    site,
  }) => {
    await open(page, `${site}?lang=${lang}&theme=dark`);
    const address = await page.getByRole('link', { name: guide }).evaluate(({ href }) => href);
    await page.evaluate(() => localStorage.clear());
    await open(page, address);
    const root = page.locator(`html[lang=${lang}][data-theme=dark]`);
    await expect(root).toBeAttached();
    for (const view of ['moves', 'distances', 'path', 'compare'])
      await expect(page.locator(`bfs-figure[view=${view}] canvas`).first()).toBeAttached();
    await expect(page.getByRole('alert')).toHaveCount(0);
    const links = await page
      .locator('nav a:first-child, a.page')
      .evaluateAll((all) => all.map(({ href }) => href));
    for (const link of links.slice(0, 2)) {
      await page.evaluate(() => localStorage.clear());
      await open(page, link);
      await expect(page.getByRole('link', { name: guide })).toBeVisible();
      await expect(root).toBeAttached();
    }
  });
}
