// Figures in a post, and the way from there to the full page.
import { init, render_svg, shortest_path } from '../../dist/index.js';
import { COMPARISONS } from '../support/figures.ts';
import {
  asReader,
  choose,
  copied,
  dialog,
  hostSite,
  madeText,
  PUBLIC,
  share,
  shareHosted,
  siteField,
  textsDrawn,
} from './figures.ts';
import { expect, test } from './fixtures.ts';
import { BLOCK, button, figure, open, pick, post, read, sentence, TAGS } from './helpers.ts';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });
test.beforeAll(() => init());
test.beforeEach(({ context }) => hostSite(context));

for (const format of ['element', 'inline']) {
  for (const looks of [
    ['controls', 'edit'],
    ['edit', 'controls'],
  ]) {
    test(`after the ${format} snippet of a figure with ${looks[0]}, one line gives one with ${looks[1]}`, async ({
      page,
      site,
    }) => {
      await open(page, site);
      await shareHosted(page, 'Tistory', format);
      await choose(page, 'Shows', looks[0]);
      const first = await madeText(page);
      await choose(page, 'Shows', looks[1]);
      const second = await copied(page, 'Copy figure only');
      await asReader(page, first + second, async (reader) => {
        await expect(button(reader, 'Play')).toHaveCount(2);
        const editable = reader.locator(TAGS.join()).nth(looks.indexOf('edit'));
        await expect(button(editable, 'Undo')).toBeVisible();
      });
    });
  }
}

test('the note that asks for a hosting address goes once there is one', async ({ page, site }) => {
  await open(page, site);
  await share(page, 'Tistory');
  await expect(dialog(page).getByText(/local address/)).toBeVisible();
  await siteField(page).fill(PUBLIC);
  await expect(dialog(page).getByText(/local address/)).toHaveCount(0);
});

const blockFigure = (attributes) =>
  `<bfs-figure puzzle="block" board="${BLOCK.join('/')}" page="${PUBLIC}" ${attributes}></bfs-figure>`;

for (const [attributes, boards] of [
  ['step="3"', 1],
  ['step="3" move="2" layers="apart" order="ULDR" origin="1"', 2],
  ['view="path" step="2"', 1],
  ['view="moves"', 8],
  ['view="distances" step="4"', 2],
]) {
  test(`the full page opens as a figure with ${attributes} was left`, async ({ page }) => {
    await post(page, blockFigure(attributes), 'bfs-figure');
    await button(page, 'Step forward').click();
    const said = await sentence(page).innerText();
    const step = await read(page, 'step');
    await open(page, await page.getByRole('link').getAttribute('href'));
    await expect(sentence(page)).toHaveText(said);
    await expect(figure(page).locator('canvas')).toHaveCount(boards);
    expect(await read(page, 'step')).toBe(step);
  });
}

test('the full page opens with a figure’s wrong search', async ({ page }) => {
  const { puzzle, board, run } = COMPARISONS[1];
  await post(
    page,
    `<bfs-puzzle puzzle="${puzzle}" board="${board}" view="compare" run="${run}" page="${PUBLIC}"></bfs-puzzle>`,
  );
  await open(page, await page.getByRole('link').getAttribute('href'));
  await button(page, 'Go to the first wrong step').click();
  await expect(sentence(page)).toContainText('sweeps the wall');
});

test('a link shared with “Side by side” off opens one board', async ({ page, browser }) => {
  await open(page, PUBLIC);
  await pick(page, 'Moving Block');
  await page.getByLabel('Side by side').uncheck();
  await share(page, 'Just a link or a file', 'link');
  const elsewhere = await browser.newContext();
  await hostSite(elsewhere);
  const reader = await elsewhere.newPage();
  await open(reader, await madeText(page));
  await expect(figure(reader).locator('canvas')).toHaveCount(1);
  await elsewhere.close();
});

test('a bare figure of the moves names its state, and numbers its rows and columns', async ({
  page,
}) => {
  const board = '00000000/00000000/00000000/00000RR0/00000000';
  const rulers = ['4', '5', '6', '7', '2', '3', '4'];
  await post(
    page,
    `<bfs-figure puzzle="block" board="${board}" view="moves" panels=""></bfs-figure>`,
    'bfs-figure',
  );
  await expect(sentence(page)).toHaveText('Every move from (3, 5) horizontal.');
  const numbersIn = (texts) => texts.filter((it) => /^\d+$/.test(it));
  expect((await textsDrawn(page)).map(numbersIn)).toEqual(Array(8).fill(rulers));
  const svg = render_svg(board, { puzzle: 'block', view: 'moves' });
  expect([...svg.matchAll(/>(\d+)</g)].map(([, it]) => it)).toEqual(Array(8).fill(rulers).flat());
});

for (const [lang, allFour, up] of [
  ['en', /all four/, /go up/],
  ['ko', /네 방향/, /위로/],
]) {
  test(`the guide in ${lang} says of Game Map’s route only what it does`, async ({
    page,
    site,
  }) => {
    await page.goto(`${site}guide/${lang}.html`);
    const shown = page.locator('figure:has([puzzle=maze])').first();
    const board = await shown.locator('bfs-figure').getAttribute('board');
    const ways = new Set(shortest_path(board, { puzzle: 'maze' }).moves);
    const caption = await shown.locator('figcaption').innerText();
    expect([allFour.test(caption), up.test(caption)]).toEqual([ways.size === 4, ways.has('up')]);
  });
}
