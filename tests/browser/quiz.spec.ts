import { expect, test } from './fixtures.ts';
import { button, clickCell, open, read, tab, violations, write } from './helpers.ts';

const quiz = (page) => page.getByRole('group', { name: 'Quiz me' });
const toggle = (page) => page.getByRole('switch', { name: 'Quiz me' });
const option = (page, name) => quiz(page).getByRole('button', { name, exact: true });

test.beforeEach(async ({ page, site }) => {
  await open(page, site);
  await button(page, 'More controls').click();
  await page.getByLabel('Speed').selectOption('2');
  await button(page, 'More controls').click();
});

test('playback stops for each kind of question, hides the answer, and then explains it', async ({
  page,
}) => {
  await toggle(page).check();
  await expect(quiz(page)).toContainText('Which state leaves the queue next?');
  await expect(button(page, 'Play')).toBeVisible();
  await expect(quiz(page).getByRole('button')).toHaveText(['(0, 4)', '(1, 6)']);
  for (const part of ['.queue', '.sentence']) await expect(page.locator(part)).toBeHidden();
  expect(await violations(page)).toEqual([]);
  await option(page, '(0, 4)').click();
  await expect(quiz(page)).toContainText('Not quite. (1, 6) has waited longest.');
  expect(await violations(page)).toEqual([]);

  await expect(button(page, 'Go on')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(quiz(page)).toContainText('From (1, 2), right: where does this move end?');
  await expect(option(page, '(1, 3)')).toBeVisible();
  await option(page, '(1, 6)').press('Enter');
  await expect(quiz(page)).toContainText(
    'Right. (1, 2) slides right, passes over G without stopping and stops at (1, 6).',
  );

  await toggle(page).uncheck();
  await expect(page.locator('.queue')).toBeVisible();
  await button(page, 'Play').click();
  await expect.poll(() => read(page, 'step')).toBeGreaterThan(7);
});

test('a turn past a wall is asked about, and explained by its corner', async ({ page }) => {
  await write(page, { board: 'RR00/1100/0000' });
  await toggle(page).check();
  await expect(quiz(page)).toContainText('down about its right cell: where does this move end?');
  await option(page, 'It cannot be made').click();
  await expect(quiz(page)).toContainText(/Right\..*the swept corner \(1, 1\) is a wall/);
});

test('a question goes with its board, and stays out of a game', async ({ page }) => {
  await toggle(page).check();
  await quiz(page).waitFor();
  await tab(page, 'Solve it yourself').click();
  await expect(quiz(page)).toHaveCount(0);
  await tab(page, 'Draw and watch').click();
  await clickCell(page, 0, 0);
  await expect(quiz(page)).toHaveCount(0);
  await expect(page.locator('.sentence')).toBeVisible();
});
