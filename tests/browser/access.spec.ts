import { expect, test } from './fixtures.ts';
import { BLOCK, button, figure, open, paste, read, violations, write } from './helpers.ts';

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

    test('every part of the page passes axe-core and fits', async ({ page, site }) => {
      await open(page, site);
      await expect(page.locator('html')).toHaveAttribute('lang', locale.slice(0, 2));
      await write(page, { board: BLOCK, step: 5 });
      const toggles = figure(page).locator('[aria-expanded]');
      await expect(toggles).toHaveCount(2);
      for (const toggle of await toggles.all()) {
        await toggle.click();
        await expect(toggle).toHaveAttribute('aria-expanded', 'true');
      }
      await expect(figure(page).locator('.chip').first()).toBeVisible();
      await expect(figure(page).locator('kbd').first()).toBeVisible();
      await paste(page, 'R..\n.x.\n..G');
      await expectSound(page);
      await page.locator('#tab-code').click();
      await page.locator('summary').click();
      await expectSound(page);
      await page.locator('#tab-distances').click();
      await expectSound(page);
      await page.locator('#lead button').last().click();
      await expectSound(page);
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
        .locator('bfs-puzzle')
        .evaluateAll((all) => all.map(({ answer }) => answer));
      expect(answers).toEqual([7, 4, 7, -1, 7, 2, -1, 7, 8, 11, 11, 16]);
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
  await button(page, 'Keyboard shortcuts').click();
  await expect(page.getByText('draw or erase a wall', { exact: true })).toBeVisible();
});

test('the chosen language and theme outlast a reload', async ({ page, site }) => {
  await open(page, site);
  await button(page, 'Dark theme').click();
  await button(page, '한국어').click();
  await page.reload();
  await expect(button(page, '재생')).toBeVisible();
  await expect(button(page, '밝은 테마')).toBeVisible();
});
