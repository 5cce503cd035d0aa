// A wrong search beside the right one, as a live figure and in Share.
import { unzipSync } from 'fflate';
import { COMPARISONS } from '../support/figures.ts';
import {
  choose,
  dialog,
  download,
  downloaded,
  madeText,
  preview,
  share,
  textsDrawn,
} from './figures.ts';
import { expect, test } from './fixtures.ts';
import { button, open, pick, post, sentence } from './helpers.ts';

const markupOf = ({ puzzle, board, run }, more = '') =>
  `<bfs-figure puzzle="${puzzle}" board="${board}" run="${run}" view="compare" panels="" ${more}></bfs-figure>`;

async function numbersDrawn(page) {
  return (await textsDrawn(page)).map((all) => all.filter((it) => /^\d+$/.test(it)).map(Number));
}

for (const comparison of COMPARISONS) {
  const { puzzle, wrong, right } = comparison;

  test(`on a phone, both routes of ${puzzle} have their numbers`, async ({ page }) => {
    await page.setViewportSize({ width: 360, height: 640 });
    await post(page, markupOf(comparison), 'bfs-figure');
    const [theirs, ours] = await numbersDrawn(page);
    const first = Number(puzzle === 'maze');
    expect(ours.sort((a, b) => a - b)).toEqual(
      Array.from({ length: right + 1 - first }, (_, at) => at + first),
    );
    expect(theirs).toContain(Math.max(first, wrong));
  });
}

test('a path on small cells is numbered up to its end', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const board = Array(24).fill('1'.repeat(24)).join('/');
  await post(page, `<bfs-figure puzzle="maze" board="${board}" view="path">`, 'bfs-figure');
  const [numbers] = await numbersDrawn(page);
  expect(numbers).toContain(47);
  expect(numbers.length).toBeGreaterThan(15);
});

test('a caption leaves the sentence of the wrong step in a figure', async ({ page }) => {
  await post(page, markupOf(COMPARISONS[1], 'caption="Mine"'), 'bfs-figure');
  await expect(sentence(page)).toContainText('It makes a move that is not allowed');
  await expect(page.locator('[part=caption]')).toHaveText('Mine');
});

test('a caption typed in Share is added to what a comparison says', async ({ page, site }) => {
  await open(page, site);
  await pick(page, 'Moving Block');
  await share(page, 'Plain HTML', 'inline');
  await choose(page, 'View', 'compare');
  await page.getByLabel('Caption').fill('Mine');
  await expect(preview(page).locator('.figure')).toContainText(
    /It makes a move that is not allowed.*A solver that.*Mine/s,
  );
  for (const format of ['svg', 'animated']) {
    await choose(page, 'Format', format);
    expect(`${await downloaded(page)}`).toMatch(/>It makes a move.*>A solver that.*>Mine</s);
  }
});

test('the still and the animated SVG of a comparison have two names', async ({ page, site }) => {
  await open(page, site);
  await share(page, 'GitHub', 'svg');
  await choose(page, 'View', 'compare');
  const still = await download(page).getAttribute('download');
  await choose(page, 'Format', 'animated');
  expect(await download(page).getAttribute('download')).not.toBe(still);
});

for (const puzzle of ['Moving Block', 'Maze Escape']) {
  test(`a whole post on the 100×100 example of ${puzzle} has its mistake on a small board`, async ({
    page,
    site,
  }) => {
    await open(page, site);
    await pick(page, puzzle);
    await button(page, '100×100').click();
    await share(page, 'Tistory');
    await button(page, 'A whole post').click();
    const boards = [...(await madeText(page)).matchAll(/ data-board="([^"]*)"/g)];
    const heights = boards.map(([, rows]) => rows.split('/').length);
    expect(heights.slice(0, 4)).toEqual([100, 100, 100, 100]);
    expect(heights[4]).toBeLessThan(10);
    await expect(dialog(page).getByRole('alert')).toHaveCount(0);
  });
}

test('a whole post on a 100×100 example comes as a zip too @slow', async ({ page, site }) => {
  await open(page, site);
  await pick(page, 'Maze Escape');
  await button(page, '100×100').click();
  await share(page, 'velog', 'png');
  await button(page, 'A whole post').click();
  expect(Object.keys(unzipSync(await downloaded(page)))).toHaveLength(6);
});
