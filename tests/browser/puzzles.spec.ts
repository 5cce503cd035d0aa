import { expect, test } from './fixtures.ts';
import {
  button,
  clickCell,
  clipboard,
  drag,
  figure,
  open,
  paste,
  pick,
  picker,
  post,
  read,
  tab,
  unfold,
  violations,
  write,
} from './helpers.ts';

const MAZE = ['10111', '10101', '10111', '11101', '00001'];
const LEVER = ['SOOOL', 'XXXXO', 'OOOOO', 'OXXXX', 'OOOOE'];

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });
test.beforeEach(({ page, site }) => open(page, site));

const expectChosen = (page, name) => expect(picker(page)).toHaveText(name);

for (const [name, problem, rows, answers, keys, literal] of [
  ['Game Map', 1844, MAZE, [11, 23, 11, -1], 'DDDRRURRDD', '[1, 0, 1, 1, 1]'],
  ['Maze Escape', 159993, LEVER, [16, 16, 13, -1], 'RRRRDDLLLLDDRRRR', '"SOOOL"'],
]) {
  test.describe(name, () => {
    test.beforeEach(({ page }) => pick(page, name));

    test('opens on its sample, links to its problem, and has examples', async ({ page }) => {
      expect(await read(page, 'board')).toEqual(rows);
      await expect(page.locator('.rule a:visible')).toHaveAttribute(
        'href',
        new RegExp(`/${problem}$`),
      );
      for (const [index, answer] of answers.entries()) {
        await page.locator('.examples button').nth(index).click();
        expect(await read(page, 'answer')).toBe(answer);
      }
    });

    test('is played to the end with the keys', async ({ page }) => {
      await tab(page, 'Solve it yourself').click();
      const arrows = { U: 'Up', D: 'Down', L: 'Left', R: 'Right' };
      for (const key of keys) await page.keyboard.press(`Arrow${arrows[key]}`);
      await expect(page.locator('.won p')).toContainText(
        `in ${keys.length} moves: the best possible`,
      );
    });

    test('is copied as code, and an edit comes back from its address', async ({
      page,
      browser,
    }) => {
      await unfold(page, 'Board as text');
      await page.getByLabel('Copy as').selectOption('python');
      await page.locator('.drawer .copy').click();
      expect(await clipboard(page)).toContain(literal);
      const before = page.url();
      await clickCell(page, 1, 1);
      await expect.poll(() => page.url()).not.toBe(before);
      const visitor = await browser.newPage();
      await open(visitor, page.url());
      await expectChosen(visitor, name);
      expect(await read(visitor, 'board')).toEqual(await read(page, 'board'));
      await visitor.close();
    });

    test('passes axe-core and fits a narrow phone, with each drawer open', async ({ page }) => {
      await page.setViewportSize({ width: 320, height: 640 });
      await write(page, { step: 9 });
      for (const drawer of ['Board as text', 'Distances', 'Match my code']) {
        await unfold(page, drawer);
        expect(await violations(page)).toEqual([]);
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
      }
    });
  });
}

test('S, L and E are dragged, and never onto each other', async ({ page }) => {
  await write(page, { board: 'SOL/OOO/OOE' });
  await drag(page, [0, 0], [1, 0]);
  await drag(page, [0, 2], [0, 1]);
  await drag(page, [2, 2], [2, 1]);
  await drag(page, [0, 1], [2, 1]);
  expect(await read(page, 'board')).toEqual(['OLO', 'SOO', 'OEO']);
  expect(await read(page, 'answer')).toBe(4);
});

test('a cell has a distance on each side of the lever', async ({ page }) => {
  await write(page, { board: 'ESOL', step: 'end' });
  await unfold(page, 'Distances');
  const tables = page.locator('.tables table');
  await expect(tables.nth(0).locator('td:not(.corner)')).toHaveText(['1', '0', '1', '']);
  await expect(tables.nth(1).locator('td:not(.corner)')).toHaveText(['5', '4', '3', '2']);
  await unfold(page, 'More controls');
  await expect(figure(page)).toContainText('after L');
});

test('a Game Map board on Moving Block is offered as what it is', async ({ page }) => {
  await pick(page, 'Moving Block');
  await paste(page, MAZE.join('\n'));
  await button(page, 'Open it as Game Map').click();
  await expectChosen(page, 'Game Map');
  expect(await read(page, 'answer')).toBe(11);
  await write(page, { board: '11/01' });
  expect(await read(page, 'answer')).toBe(3);
});

test('a board of either puzzle says which it was read as', async ({ page }) => {
  await paste(page, 'RR0\n010\n000');
  await unfold(page, 'Board as text');
  await expect(page.locator('#board-help')).toContainText('Read as Moving Block: 0 is free');
});

test('the element takes both puzzles', async ({ page }) => {
  await page.goto('about:blank');
  await post(page, `<bfs-puzzle puzzle="maze" board="${MAZE.join('/')}"></bfs-puzzle>`);
  expect(await read(page, 'answer')).toBe(11);
  await figure(page).evaluate((element) => element.removeAttribute('puzzle'));
  await write(page, { board: LEVER });
  expect(await read(page, 'answer')).toBe(16);
});

test('a picture is no board, and neither are countless boards', async ({ page }) => {
  await unfold(page, 'Board as text');
  await page.getByLabel('Open a file').setInputFiles('www/static/preview.png');
  await expect(page.getByRole('alert')).toContainText('This is not a text file');
  await paste(page, '[[0,0],[0,0]] '.repeat(1_000_000));
  await expect(page.getByRole('alert')).toContainText('too many boards to choose from');
  expect(await read(page, 'answer')).toBe(7);
});
