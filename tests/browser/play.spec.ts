import { expect, test } from './fixtures.ts';
import {
  board,
  button,
  clickCell,
  colourAt,
  figure,
  LIGHT,
  open,
  pick,
  placeOf,
  press,
  read,
  reload,
  sentence,
  tab,
  touch,
  unfold,
  write,
} from './helpers.ts';

test.beforeEach(async ({ page, site }) => {
  await open(page, site);
  await tab(page, 'Solve it yourself').click();
});

test('the answer is kept back until it is asked for', async ({ page }) => {
  await tab(page, 'Draw and watch').click();
  await unfold(page, 'Distances');
  await tab(page, 'Solve it yourself').click();
  await expect(page.getByText(/Shortest|Best: /)).toHaveCount(0);
  await expect(page.locator('.tables, .queue')).toHaveCount(0);
  await button(page, 'Show best').click();
  await expect(button(page, 'Best: 7')).toBeVisible();
});

test('the keys solve the sample, and the moves are counted against the best', async ({ page }) => {
  await press(page, 'Left Right Down Left Down Right Down Left Up');
  await expect(page.locator('.won p')).toHaveText(
    '★★☆You reached G in 9 moves. It can be done in 7.',
  );
  await expect.poll(() => colourAt(page, 1, 3)).toBe(LIGHT.robot);
  await press(page, 'z');
  await expect(page.getByText('Moves: 8')).toBeVisible();
  await button(page, 'Restart').click();
  await expect(page.getByText('Moves: 0')).toBeVisible();
});

test('following the hints from anywhere is a shortest way, for one star less', async ({ page }) => {
  await press(page, 'Down');
  for (let move = 0; move < 6; move++) {
    await button(page, 'Hint').click();
    await page.locator('.hinted').click();
  }
  await expect(page.locator('.won p')).toContainText('★★☆You reached G in 7 moves: the best');
});

test('a refused move is explained and not counted', async ({ page }) => {
  await write(page, { board: '000/010/000' });
  await board(page).focus();
  await press(page, 'w');
  await expect(sentence(page)).toContainText('the swept corner (1, 1) is a wall');
  await expect(page.getByText('Moves: 0')).toBeVisible();
});

test('clicking a destination turns the block', async ({ page }) => {
  await write(page, { board: '000/000/000' });
  await clickCell(page, 0.5, 1);
  await expect(sentence(page)).toHaveText(
    '(0, 0) horizontal turns down about its right cell to (0, 1) vertical.',
  );
});

test('the pad has each move where it leads, and names a turn without coordinates', async ({
  page,
}) => {
  await write(page, { board: '0000/0RR0/0000/0000' });
  const places = await page.locator('.pad button').evaluateAll((all) =>
    all
      .map((it) => [it.getBoundingClientRect(), it.ariaLabel])
      .sort(([a], [b]) => a.y - b.y || a.x - b.x)
      .map(([, name]) => name),
  );
  expect(places).toEqual([
    ...['up about its left cell', 'up', 'up about its right cell'],
    ...['left', 'right'],
    ...['down about its left cell', 'down', 'down about its right cell'],
  ]);
  await button(page, 'down about its left cell').click();
  await expect(sentence(page)).toContainText('to (1, 1) vertical');
  await button(page, 'right about its bottom cell').press('Enter');
  await expect(sentence(page)).toContainText('to (2, 1) horizontal');
});

test('after a reload the arrows move the robot without a click on the board', async ({ page }) => {
  await reload(page);
  await press(page, 'Down');
  await expect(page.getByText('Moves: 1')).toBeVisible();
});

test('it says when G can no longer be reached', async ({ page }) => {
  await write(page, { board: '.R../DGD./DDD.' });
  await board(page).focus();
  await press(page, 'Right');
  await expect(sentence(page)).toContainText('can no longer be reached');
});

test('a hard new puzzle is solvable and long', async ({ page }) => {
  for (const [puzzle, least] of [
    ['Ricochet Robot', 15],
    ['Moving Block', 30],
  ]) {
    await pick(page, puzzle);
    await page.getByLabel('Size').selectOption('10');
    await page.getByRole('combobox', { name: 'Level' }).selectOption('hard');
    await button(page, 'New puzzle').click();
    await expect.poll(() => read(page, 'board')).toHaveLength(10);
    expect(await read(page, 'answer')).toBeGreaterThanOrEqual(least);
  }
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 320, height: 700 }, hasTouch: true, isMobile: true });

  test('a swipe from the robot moves it, even before the board has the focus', async ({ page }) => {
    await board(page).blur();
    await touch(page, [
      await placeOf(page, 0, 6),
      await placeOf(page, 1, 6),
      await placeOf(page, 2, 6),
    ]);
    await expect(figure(page).getByRole('status')).toHaveText(
      '(0, 6) slides down and stops at (1, 6).',
    );
  });
});
