import { expect, test } from './fixtures.ts';
import { BLOCK, button, figure, open, paste, read, unfold, violations, write } from './helpers.ts';

for (const [colorScheme, locale, width] of [
  ['light', 'en-US', 1280],
  ['dark', 'ko-KR', 1280],
  ['light', 'ko-KR', 320],
  ['dark', 'en-US', 320],
]) {
  test.describe(`${colorScheme}, ${locale}, ${width} px`, () => {
    test.use({ colorScheme, locale, viewport: { width, height: 800 }, hasTouch: width < 500 });

    const expectSound = async (page) => {
      expect(await violations(page)).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
        width,
      );
    };

    test('every part of the page passes axe-core and fits @slow', async ({ page, site }) => {
      await open(page, site);
      await expect(page.locator('html')).toHaveAttribute('lang', locale.slice(0, 2));
      await write(page, { board: BLOCK, step: 5 });
      const folded = figure(page).locator('[aria-expanded=false]');
      while (await folded.count()) await folded.first().click();
      await expect(figure(page).locator('[aria-expanded=true]')).toHaveCount(4);
      await expect(figure(page).locator('.chip').first()).toBeVisible();
      await expect(figure(page).locator('kbd').first()).toBeVisible();
      await paste(page, 'R..\n.x.\n..G');
      await expectSound(page);
      for (const drawer of [1, 2]) {
        await page.locator('.handles button').nth(drawer).click();
        await expectSound(page);
      }
      await page.locator('#tab-check').click();
      await page.locator('.cm-content').waitFor();
      await expectSound(page);
      await page.locator('#tab-play').click();
      await expectSound(page);
      await write(page, { board: 'R.G' });
      await page.keyboard.press('ArrowRight');
      await expect(figure(page).locator('.won')).toHaveCSS('opacity', '1');
      await expectSound(page);
      await page.locator('#tab-watch').click();
      await page.locator('nav button').last().click();
      await page.locator('dialog textarea').waitFor();
      await expectSound(page);
    });

    test('the example post passes axe-core, fits, and its figures give the answers that it names', async ({
      page,
      site,
    }) => {
      await open(page, `${site}guide/${locale.slice(0, 2)}.html`);
      const answers = await page
        .locator('bfs-puzzle, bfs-figure')
        .evaluateAll((all) => all.map(({ answer }) => answer));
      const ofCauses = [7, 5, 5, 8, 1, 5, 6, 5, 11, -1];
      const ofLater = [10, 4, [1, 1, 27], 3000];
      expect(answers).toEqual([
        7,
        4,
        4,
        7,
        -1,
        7,
        4,
        7,
        7,
        7,
        8,
        8,
        11,
        16,
        ...ofLater,
        ...ofCauses,
      ]);
      await expectSound(page);
    });
  });
}

test('a screen reader gets the board, and each manual step but no playback', async ({
  page,
  site,
}) => {
  await open(page, site);
  await expect(figure(page).getByRole('row').nth(2)).toHaveText(/1\s*freewallfreegoalfreefreefree/);
  const status = figure(page).getByRole('status');
  await button(page, 'Step forward').click();
  await expect(status).toContainText('(0, 6), at distance 0');
  await button(page, 'Play').click();
  await expect.poll(() => read(page, 'step')).toBeGreaterThan(2);
  await expect(status).toHaveText('');
  await unfold(page, 'More controls');
  await button(page, 'Keyboard shortcuts').click();
  await expect(page.getByText('use the tool at the cursor', { exact: true })).toBeVisible();
});

test('the chosen language and theme outlast a reload', async ({ page, site }) => {
  await open(page, site);
  await button(page, 'Dark theme').click();
  await button(page, '한국어').click();
  await page.reload();
  await expect(button(page, '재생')).toBeVisible();
  await expect(button(page, '밝은 테마')).toBeVisible();
});
