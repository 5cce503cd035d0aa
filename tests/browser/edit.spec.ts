import { expect, test } from './fixtures.ts';
import {
  BLOCK,
  board,
  button,
  clickCell,
  colourAt,
  drag,
  figure,
  LIGHT,
  nextFrames,
  open,
  pick,
  placeOf,
  RICOCHET,
  read,
  sentence,
  setAttribute,
  touch,
  unfold,
  write,
} from './helpers.ts';

const OPEN = ['R......', '.......', '.......', '......G'];

test.beforeEach(({ page, site }) => open(page, site));

test('a click toggles a wall, and the answer, the picture and the text follow', async ({
  page,
}) => {
  await figure(page).evaluate((element) => {
    window.changes = 0;
    element.addEventListener('change', () => window.changes++);
  });
  await clickCell(page, 1, 2);
  await expect(page.getByText('Shortest: 2 moves')).toBeVisible();
  expect(await colourAt(page, 1, 2)).toBe(LIGHT.wall);
  await unfold(page, 'Board as text');
  await expect(page.getByLabel('The board’s rows')).toHaveValue(/\.DDG\.\.\./);
  await clickCell(page, 1, 2);
  expect(await read(page, 'board')).toEqual(RICOCHET);
  expect(await page.evaluate(() => window.changes)).toBe(2);
});

test('a fast drag leaves no gap, spares R and G, and is undone as one', async ({ page }) => {
  await write(page, { board: OPEN });
  await drag(page, [0, 6], [0, 0]);
  expect((await read(page, 'board'))[0]).toBe('RDDDDDD');
  await drag(page, [0, 2], [0, 4]);
  expect((await read(page, 'board'))[0]).toBe('RD...DD');
  await button(page, 'Undo').click();
  await button(page, 'Undo').click();
  expect(await read(page, 'board')).toEqual(OPEN);
  await button(page, 'Redo').click();
  expect((await read(page, 'board'))[0]).toBe('RDDDDDD');
});

test('releasing off the board ends the stroke', async ({ page }) => {
  await write(page, { board: OPEN });
  await drag(page, [1, 4], [1, 8]);
  await page.mouse.move(...(await placeOf(page, 2, 2)), { steps: 5 });
  expect(await read(page, 'board')).toEqual(['R......', '....DDD', '.......', '......G']);
});

test('R and G are dragged or placed, but never on each other', async ({ page }) => {
  await write(page, { board: OPEN });
  await drag(page, [0, 0], [1, 1]);
  await drag(page, [3, 6], [1, 6]);
  expect(await read(page, 'answer')).toBe(1);
  await drag(page, [1, 1], [1, 6]);
  await expect(sentence(page)).toHaveText('R and G cannot share a cell.');
  await button(page, 'Goal').click();
  await clickCell(page, 2, 3);
  expect(await read(page, 'board')).toEqual(['.......', '.R.....', '...G...', '.......']);
});

test('G dropped on a wall says that the wall has gone', async ({ page }) => {
  await drag(page, [1, 3], [1, 1]);
  expect((await read(page, 'board'))[1]).toBe('.G.....');
  await expect(sentence(page)).toContainText('The wall that was there has been erased');
  await button(page, 'Undo').click();
  expect(await read(page, 'board')).toEqual(RICOCHET);
});

test('on 100×100, R is dragged by its badge', async ({ page }) => {
  const rows = Array(100).fill('.'.repeat(100));
  await write(page, { board: rows.with(50, `${'.'.repeat(50)}R${'.'.repeat(48)}G`) });
  await nextFrames(page);
  const badge = await figure(page).locator('.grip').first().boundingBox();
  const [x, y] = [badge.x + badge.width / 2 + 6, badge.y + badge.height / 2 - 6];
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x, y + (await board(page).boundingBox()).height / 5, { steps: 3 });
  await page.mouse.up();
  const after = await read(page, 'board');
  expect(after.join('')).not.toContain('D');
  expect(after[70].indexOf('R')).toBe(50);
});

test('the block is dragged by either end, and turned', async ({ page }) => {
  await write(page, { board: '0000/0000/0000' });
  await drag(page, [0, 1], [1, 2]);
  expect(await read(page, 'board')).toEqual(['0000', '0RR0', '0000']);
  await unfold(page, 'Board size');
  await button(page, 'Turn the robot').click();
  expect(await read(page, 'board')).toEqual(['0000', '0R00', '0R00']);
});

test('an incomplete board says what it lacks', async ({ page }) => {
  await write(page, { board: RICOCHET.map((row) => row.slice(0, 5)) });
  await expect(page.getByRole('alert')).toContainText('R');
  expect(await read(page, 'answer')).toBeNull();
  await page.reload();
  await button(page, 'Robot').click();
  await clickCell(page, 4, 3);
  await expect(page.getByRole('alert')).toHaveCount(0);
  expect(await read(page, 'answer')).toBe(1);
  await unfold(page, 'Board size');
  await button(page, 'Clear the board').click();
  expect((await read(page, 'board')).join('')).not.toContain('D');
});

test('a size past the limit is refused, and the board stays', async ({ page }) => {
  await unfold(page, 'Board size');
  await page.getByLabel('Rows', { exact: true }).fill('99999');
  await page.keyboard.press('Enter');
  await expect(sentence(page)).toContainText('1,024');
  await expect(page.getByLabel('Rows', { exact: true })).toHaveValue('5');
});

test('a pen draws', async ({ page }) => {
  await write(page, { board: OPEN });
  const device = await page.context().newCDPSession(page);
  for (const [type, col] of [
    ['mousePressed', 1],
    ['mouseMoved', 3],
    ['mouseReleased', 3],
  ]) {
    const [x, y] = await placeOf(page, 2, col);
    await device.send('Input.dispatchMouseEvent', {
      type,
      x,
      y,
      button: 'left',
      clickCount: 1,
      pointerType: 'pen',
    });
  }
  expect((await read(page, 'board'))[2]).toBe('.DDD...');
});

test('the keyboard edits, also with the Korean input method on', async ({ page }) => {
  await write(page, { board: OPEN });
  await board(page).focus();
  for (const key of ['ArrowDown', 'Space', 'ArrowRight']) await page.keyboard.press(key);
  await board(page).dispatchEvent('keydown', { key: 'ㅎ', code: 'KeyG' });
  expect((await read(page, 'board'))[1]).toBe('DG.....');
  await expect(figure(page).getByRole('status')).toContainText('(1, 1): goal.');
  await page.keyboard.press('Control+z');
  expect((await read(page, 'board'))[1]).toBe('D......');
});

test('Tab onto the board shows a cursor, at which Space uses the chosen tool', async ({ page }) => {
  await write(page, { board: ['.......', 'R.....G'] });
  await button(page, 'Robot').click();
  const picture = () =>
    board(page)
      .locator('canvas')
      .evaluate((canvas) => canvas.toDataURL());
  await nextFrames(page);
  const without = await picture();
  await button(page, 'Board size').press('Tab');
  await expect(board(page)).toBeFocused();
  await expect.poll(picture).not.toBe(without);
  await page.keyboard.press('Space');
  expect(await read(page, 'board')).toEqual(['R......', '......G']);
});

test('Ctrl+Z undoes an example without a click on the board', async ({ page }) => {
  await button(page, 'Unsolvable').click();
  await page.keyboard.press('Control+z');
  expect(await read(page, 'board')).toEqual(RICOCHET);
});

test('switching puzzles and reloading lose neither board, and add no history', async ({ page }) => {
  const entries = await page.evaluate(() => history.length);
  await clickCell(page, 0, 0);
  await pick(page, 'Moving Block');
  expect(await read(page, 'board')).toEqual(BLOCK);
  await clickCell(page, 4, 0);
  expect(new URL(page.url()).hash).toMatch(/^#v=1&[^.]+$/);
  await page.reload();
  await expect.poll(() => read(page, 'board')).toEqual([...BLOCK.slice(0, 4), '10000']);
  await pick(page, 'Ricochet Robot');
  expect((await read(page, 'board'))[0]).toBe('D..D..R');
  expect(await page.evaluate(() => history.length)).toBe(entries);
});

test('on a large board the answer follows a stroke, and the search its end', async ({ page }) => {
  await write(page, { board: Array(300).fill('0'.repeat(300)) });
  await page.mouse.move(...(await placeOf(page, 150, 0)));
  await page.mouse.down();
  await page.mouse.move(...(await placeOf(page, 150, 305)));
  await expect(page.getByText('G cannot be reached (-1)')).toBeVisible();
  await page.mouse.up();
  await expect(sentence(page)).toContainText('The queue is empty');
});

test('each puzzle has its own undo', async ({ page }) => {
  await clickCell(page, 0, 0);
  await pick(page, 'Moving Block');
  await clickCell(page, 4, 0);
  await pick(page, 'Ricochet Robot');
  await button(page, 'Undo').click();
  expect(await read(page, 'board')).toEqual(RICOCHET);
  await expect(button(page, 'Undo')).toBeDisabled();
  await pick(page, 'Moving Block');
  expect((await read(page, 'board'))[4]).toBe('10000');
});

test('the keyboard carries on from the cell that was clicked', async ({ page }) => {
  await clickCell(page, 3, 3);
  await page.keyboard.press('Space');
  expect(await read(page, 'board')).toEqual(RICOCHET);
});

for (const view of ['search', 'distances']) {
  test(`the boards of the ${view} view stay in place while there is no search`, async ({
    page,
  }) => {
    await setAttribute(page, 'view', view);
    // A large board is not searched during a stroke.
    await write(page, { board: Array(201).fill('0'.repeat(201)) });
    await expect(figure(page).locator('.board')).toHaveCount(2);
    await drag(page, [50, 60], [150, 60]);
    const walls = (await read(page, 'board')).flatMap((line, row) =>
      [...line.matchAll(/1/g)].map(({ index }) => [row, index]),
    );
    expect(walls).toEqual(Array.from({ length: 101 }, (_, down) => [50 + down, 60]));

    await write(page, { board: ['SOL', 'OOO'] });
    if (view === 'search') await page.getByRole('switch', { name: 'Side by side' }).check();
    await expect(page.getByRole('alert')).toContainText('E');
    await nextFrames(page);
    await expect(figure(page).locator('.board')).toHaveCount(2);
  });
}

test('the address catches up after a burst of changes @slow', async ({ page }) => {
  await page.evaluate(async () => {
    for (let cols = 3; cols <= 300; cols++) {
      document.querySelector('bfs-puzzle').board = [`R${'.'.repeat(cols - 2)}G`];
      await new Promise((next) => setTimeout(next));
    }
  });
  await expect(page).toHaveURL(/ricochet-1x300-/);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 320, height: 700 }, hasTouch: true, isMobile: true });

  test('a finger draws with the brush', async ({ page }) => {
    await write(page, { board: OPEN });
    await button(page, 'Brush').tap();
    await touch(page, [await placeOf(page, 0, 3), await placeOf(page, 3, 3)]);
    expect((await read(page, 'board')).map((row) => row[3])).toEqual([...'DDDD']);
  });

  test('pinching zooms a 100×100 board until single cells can be edited', async ({ page }) => {
    await write(page, { board: Array(100).fill('0'.repeat(100)) });
    await button(page, 'Brush').tap();
    const [x, y] = await placeOf(page, 50, 50);
    const apart = (sign) => [10, 20, 40, 80, 120].map((gap) => [x + sign * gap, y]);
    await touch(page, apart(-1), apart(1));
    expect((await read(page, 'board')).join('')).not.toContain('1');
    await touch(page, [
      [x, y],
      [x + 60, y],
    ]);
    const walls = (await read(page, 'board')).map((row) => row.replaceAll('0', '').length);
    expect(walls.filter(Boolean)).toHaveLength(1);
    expect(walls.findIndex(Boolean)).toBeCloseTo(50, -1);
    expect(Math.max(...walls)).toBeLessThanOrEqual(3);
    await button(page, 'Show the whole board').click();
    await expect(board(page)).not.toHaveAttribute('data-zoomed');
  });
});
