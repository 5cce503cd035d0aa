// What a new visitor sees, and the ways on from there.
import { LESSONS } from '../../www/generated/lessons.ts';
import { WORDS } from '../../www/generated/words.ts';
import { MAZE_JS, RICOCHET_JS } from '../support/suspect-solutions.ts';
import { expect, test } from './fixtures.ts';
import {
  button,
  clickCell,
  open,
  PHONE,
  paste,
  pick,
  picker,
  RICOCHET,
  read,
  reload,
  violations,
} from './helpers.ts';

const SLOW = { timeout: 90_000 };
const CONTROLS = 'button, a, input, select, textarea, summary';
const editor = (page) => page.getByRole('textbox', { name: 'Your solution' });

test.use({ isNewcomer: true });

test('the first screen has few controls, no spoiler, and a search that plays once', async ({
  page,
  site,
}) => {
  await open(page, site);
  await expect(button(page, 'Pause')).toBeVisible();
  const shown = await page
    .locator(CONTROLS)
    .evaluateAll(
      (all) =>
        all.filter((it) => it.checkVisibility() && it.getBoundingClientRect().top < innerHeight)
          .length,
    );
  expect(shown).toBeGreaterThan(10);
  expect(shown).toBeLessThanOrEqual(24);
  await expect(page.locator('.listing')).toHaveCount(0);
  expect(await violations(page)).toEqual([]);
  await button(page, 'Our solution (a spoiler)').click();
  await reload(page);
  await expect(page.locator('.listing')).toBeVisible();
  await expect(button(page, 'Pause')).toHaveCount(0);
});

test('a click draws at once, in the middle of that search', async ({ page, site }) => {
  await open(page, site);
  await clickCell(page, 4, 6);
  expect((await read(page, 'board'))[4]).toBe('..D...D');
  await button(page, 'Undo').click();
  expect(await read(page, 'board')).toEqual(RICOCHET);
});

test('nothing plays where motion is reduced', async ({ page, site }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await open(page, site);
  await expect(button(page, 'Play')).toBeVisible();
});

for (const [puzzle, { slip }] of Object.entries(LESSONS)) {
  test(`one press shows the cause in a wrong solution to ${puzzle}, without Python`, async ({
    page,
    site,
  }) => {
    const fetched = [];
    page.on('request', (it) => fetched.push(it.url()));
    await open(page, `${site}?puzzle=${puzzle}`);
    await button(page, 'Try a wrong solution').click();
    await expect(page.locator('.check-result')).toContainText('Wrong answer', SLOW);
    await expect(page.locator('.check-whose')).toContainText('Your code’s search');
    await expect(page.locator('.line-cause')).toContainText(slip[1].split('\n').at(-1).trim());
    expect(fetched.filter((it) => it.includes('pyodide'))).toEqual([]);
  });
}

test('a pasted solution goes to its own problem’s checker, and its board to the board', async ({
  page,
  site,
}) => {
  await open(page, `${site}?puzzle=block`);
  await paste(page, `${RICOCHET_JS}\nconsole.log(solution(['R..', '.D.', '..G']));`);
  await expect(picker(page)).toHaveText('Ricochet Robot');
  await expect(editor(page)).toContainText('board.findIndex');
  expect(await read(page, 'board')).toEqual(['R..', '.D.', '..G']);
  await paste(page, '["G..", "...", "..R"]');
  await expect.poll(() => read(page, 'board')).toEqual(['G..', '...', '..R']);
});

test('a pass stands beside nothing that looks like an error', async ({ page, site }) => {
  await open(page, `${site}?puzzle=maze`);
  await paste(page, MAZE_JS);
  await button(page, 'Find a counterexample').click();
  await expect(page.locator('.check-result')).toContainText('No counterexample found', SLOW);
  await expect(
    page.locator('.error, .warning:visible, .line-wrong, .line-cause, .check table'),
  ).toHaveCount(0);
});

test('the picker finds a problem by either name or by its number', async ({ page, site }) => {
  await open(page, site);
  for (const [typed, puzzle] of [
    ['경주로', 'raceway'],
    ['ORANGE', 'oranges'],
    ['1091', 'diagonal'],
  ]) {
    await picker(page).click();
    await page.getByRole('searchbox').fill(typed);
    await expect(page.locator('.problems li')).toHaveCount(2);
    await page.keyboard.press('Enter');
    await expect(picker(page)).toHaveText(WORDS[puzzle].en.name);
    await expect(picker(page)).toBeFocused();
  }
  await picker(page).click();
  expect(await violations(page)).toEqual([]);
  await page.getByRole('searchbox').fill('7576');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(/any\.html/);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the sentence, the three ways on and the whole board need no scrolling', async ({
    page,
    site,
  }) => {
    await open(page, site);
    for (const part of [
      page.locator('#lead'),
      page.getByRole('tablist'),
      page.locator('[part=board]'),
    ])
      await expect(part).toBeInViewport({ ratio: 0.99 });
    await pick(page, 'Desert Islands');
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });
});
