// An author's caption: kept, and refused past its limit.
import { readFileSync } from 'node:fs';
import { dialog, download, madeText, preview, share } from './figures.ts';
import { expect, test } from './fixtures.ts';
import {
  board,
  button,
  newTab,
  open,
  pick,
  post,
  read,
  reload,
  setAttribute,
  TAGS,
} from './helpers.ts';

const field = (page) => page.getByLabel('Caption');

test('a caption outlasts the dialog, a reload, another tab and the visit', async ({
  page,
  site,
}) => {
  await open(page, site);
  await button(page, 'Share').click();
  await field(page).fill('Mine');
  await page.keyboard.press('Escape');
  await button(page, 'Share').click();
  await expect(field(page)).toHaveValue('Mine');
  expect(await madeText(page)).toContain('data-caption="Mine"');

  const later = await newTab(page, site);
  await button(later, 'Share').click();
  await expect(field(later)).toHaveValue('Mine');
  await field(later).fill('Another');
  await later.close();

  await reload(page);
  await button(page, 'Share').click();
  await expect(field(page)).toHaveValue('Mine');
  await field(page).clear();
  await reload(page);
  await button(page, 'Share').click();
  await expect(field(page)).toHaveValue('');
});

test('version 2 captions open, each with its own puzzle', async ({ page, site }) => {
  const { localStorage: keys, captions } = JSON.parse(
    readFileSync('tests/frozen/caption-v2.json', 'utf8'),
  );
  await open(page, site);
  await page.evaluate((items) => void Object.assign(localStorage, items), keys);
  await reload(page);
  for (const [puzzle, caption] of Object.entries(captions)) {
    await pick(page, puzzle);
    await button(page, 'Share').click();
    await expect(field(page)).toHaveValue(caption);
    await button(page, 'Close').click();
  }
});

test('Share refuses a long caption, and does not cut it', async ({ page, site }) => {
  await open(page, site);
  await share(page, 'velog', 'png');
  await field(page).fill('word '.repeat(120).trim());
  await expect(dialog(page).getByRole('alert')).toHaveText(
    'A caption can have at most 500 characters, and this one has 599.',
  );
  await expect(download(page)).toHaveCount(0);
  await field(page).fill('a'.repeat(500));
  await expect(preview(page).locator('img')).toHaveAttribute('alt', /a{500}$/);
});

for (const tag of TAGS) {
  test(`<${tag}> refuses a caption of 1 MB, and shows one of 5,000 characters`, async ({
    page,
  }) => {
    const caption = 'word '.repeat(200_000);
    await post(page, `<${tag} puzzle="ricochet" board="R.G" caption="${caption}"></${tag}>`, tag);
    await expect(page.getByRole('alert')).toHaveText(/caption .* at most 5,000 characters/);
    expect(await read(page, 'offsetHeight')).toBeLessThan(400);
    await setAttribute(page, 'caption', 'a'.repeat(5000));
    await expect(page.getByRole('alert')).toHaveCount(0);
    await expect(page.locator('[part=caption]')).toHaveText('a'.repeat(5000));
  });
}

test('a link with a huge caption blames the caption, and shows its board', async ({
  page,
  site,
}) => {
  for (const length of [100_000, 1_000_000]) {
    await page.goto('about:blank');
    await page.goto(
      `${site}embed.html#v=1&caption=${'a'.repeat(length)}&board=ricochet-5x7-0x6x0-1x3-b8808321-i94d`,
    );
    await expect(page.getByRole('alert')).toHaveText(/caption .* at most 5,000 characters/);
    await expect(board(page)).toBeVisible();
  }
});
