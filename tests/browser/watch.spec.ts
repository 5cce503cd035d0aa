import { expect, test } from './fixtures.ts';
import {
  BLOCK,
  board,
  button,
  clipboard,
  colourAt,
  figure,
  LIGHT,
  open,
  placeOf,
  RICOCHET,
  read,
  sentence,
  tab,
  write,
} from './helpers.ts';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });
test.beforeEach(({ page, site }) => open(page, site));

const sentencesOf = async (page, count) => {
  const said = [];
  for (let i = 0; i < count; i++) {
    await button(page, 'Step forward').click();
    said.push(await sentence(page).textContent());
  }
  return said;
};

test('the page opens on the ricochet sample, drawn and ready to play', async ({ page }) => {
  expect(await read(page, 'board')).toEqual(RICOCHET);
  await expect(page.getByText('Shortest: 7 moves')).toBeVisible();
  await expect(button(page, 'Play')).toBeInViewport();
  expect(await colourAt(page, 0, 3)).toBe(LIGHT.wall);
  expect(await colourAt(page, 0, 6)).toBe(LIGHT.robot);
  expect(await colourAt(page, 0, 4)).toBe(LIGHT.cell);
});

test('playing runs the search, then brings the robot to G and stops', async ({ page }) => {
  await page.getByLabel('Speed').selectOption('8');
  await button(page, 'Play').click();
  await expect(button(page, 'Pause')).toBeVisible();
  await expect(sentence(page)).toContainText('the shortest path is 7 moves');
  await expect(button(page, 'Play')).toBeVisible();
  expect(await read(page, 'step')).toBe(20);
  expect(await colourAt(page, 1, 3)).toBe(LIGHT.robot);
  expect(await colourAt(page, 0, 6)).toBe(LIGHT.cell);
});

test('pausing holds the step', async ({ page }) => {
  await page.clock.install();
  await page.reload();
  const stepLater = async () => {
    await page.clock.runFor(1500);
    return read(page, 'step');
  };
  await button(page, 'Play').click();
  expect(await stepLater()).toBeGreaterThan(0);
  await button(page, 'Pause').click();
  const step = await read(page, 'step');
  expect(await stepLater()).toBe(step);
  await button(page, 'Play').click();
  expect(await stepLater()).toBeGreaterThan(step);
});

test('scrubbing colours the visited cells, and scrubbing back clears them', async ({ page }) => {
  await page.getByRole('slider').fill('10');
  expect(await read(page, 'step')).toBe(10);
  expect(await colourAt(page, 0, 4)).not.toBe(LIGHT.cell);
  expect(await colourAt(page, 0, 5)).toBe(LIGHT.cell);
  await page.getByRole('slider').fill('0');
  expect(await colourAt(page, 0, 4)).toBe(LIGHT.cell);
});

test('an unsolvable board ends by saying so', async ({ page }) => {
  await button(page, 'Unsolvable').click();
  await button(page, 'To the end').click();
  await expect(figure(page).locator('.answer')).toHaveText('G cannot be reached (-1)');
  expect(await colourAt(page, 2, 3)).not.toBe(LIGHT.cell);
});

test('each preset shows what it is named for', async ({ page }) => {
  const answerOf = async (name) => {
    await button(page, name).click();
    return read(page, 'answer');
  };
  expect(await answerOf('Sliding over G')).toBe(4);
  expect(await answerOf('100×100')).toBeGreaterThanOrEqual(30);
  await button(page, 'Moving Block').click();
  expect(await answerOf('The problem’s sample')).toBe(7);
  expect(await answerOf('A wall on the swept corner')).toBe(8);
  expect(await answerOf('Unsolvable')).toBe(-1);
  expect(await answerOf('100×100')).toBeGreaterThanOrEqual(200);
});

test('stepping by distance stops where the queue holds one whole distance', async ({ page }) => {
  await page.getByLabel('Step by').selectOption('depth');
  expect(await sentencesOf(page, 2)).toEqual([
    'Distance 0 is done. The queue now holds 2 states at distance 1.',
    'Distance 1 is done. The queue now holds 2 states at distance 2.',
  ]);
  expect(await read(page, 'step')).toBe(3);
  await button(page, 'Step back').click();
  expect(await read(page, 'step')).toBe(1);
});

test('every slide has its reason', async ({ page }) => {
  await write(page, { step: 1 });
  await page.getByLabel('Step by').selectOption('move');
  expect(await sentencesOf(page, 5)).toEqual([
    '(1, 6), at distance 1, leaves the front of the queue.',
    '(1, 6) cannot move right: it is already up against a wall or the edge.',
    '(1, 6) cannot move down: it is already up against a wall or the edge.',
    '(1, 6) slides left, passes over G without stopping and stops at (1, 2): new, distance 2.',
    '(1, 6) slides up and stops at (0, 6): already visited at distance 0.',
  ]);
  expect(await read(page, 'step')).toBe(2);
});

test('every shift and turn has its reason', async ({ page }) => {
  await write(page, { board: '000/010/000' });
  await page.getByLabel('Step by').selectOption('move');
  const said = await sentencesOf(page, 7);
  expect(said[1]).toBe('(0, 0) horizontal shifts right to (0, 1) horizontal: new, distance 1.');
  expect(said[2]).toContain('the landing cell (1, 1) is a wall');
  expect(said[3]).toContain('off the board');
  expect(said[6]).toContain('clockwise about (0, 0): the swept corner (1, 1) is a wall');
});

test('the queue is linked with the board both ways', async ({ page }) => {
  await write(page, { step: 1 });
  await button(page, 'Queue').click();
  await expect(page.locator('.chip')).toHaveText([
    /\(1, 6\)\s+distance 1/,
    /\(0, 4\)\s+distance 1/,
  ]);
  await page.locator('.chip').last().focus();
  await expect(page.locator('.tip')).toHaveText('(0, 4), distance 1');
  expect(await colourAt(page, 0, 5, 0)).toBe(LIGHT.ink);
  await page.mouse.move(...(await placeOf(page, 1, 6)));
  await expect(page.locator('.chip.pointed')).toContainText('(1, 6)');
});

test('a long queue shows a window that can be moved, and always its back', async ({ page }) => {
  await write(page, { board: Array(100).fill('0'.repeat(100)), step: 5000 });
  await button(page, 'Queue').click();
  const before = await page.locator('.chip').allTextContents();
  expect(before.length).toBeLessThan(12);
  await button(page, 'Towards the back').click();
  const after = await page.locator('.chip').allTextContents();
  expect(before).not.toContain(after[0]);
  expect(after.at(-1)).toBe(before.at(-1));
});

test('the block has a table of distances for each orientation', async ({ page }) => {
  await write(page, { board: BLOCK, step: 'end' });
  await tab(page, 'Distances').click();
  const firstRow = (table) =>
    page.locator('.tables table').nth(table).locator('tr').nth(1).locator('td');
  await expect(firstRow(0)).toHaveText(['0', '1', '', 'wall', 'wall']);
  await expect(firstRow(1)).toHaveText(['1', '1', '2', 'wall', 'wall']);
  await firstRow(1).nth(2).hover();
  await expect(page.locator('.tip')).toHaveText('(0, 2) vertical, distance 2');
});

test('the code follows the search, and is copied whole', async ({ page }) => {
  await tab(page, 'Code').click();
  await button(page, 'Follow line by line').click();
  const running = page.locator('.line[aria-current]').first();
  await expect(running).toContainText('dist[sr][sc] = 0');
  await sentencesOf(page, 1);
  await expect(running).toContainText('popleft');
  await sentencesOf(page, 2);
  await expect(running).toContainText('= d + 1');
  await page.getByLabel('Language').selectOption('kotlin');
  await button(page, 'Copy').click();
  expect(await clipboard(page)).toContain('fun solution');
});

test('matching my code changes the search, the words, the code and the link', async ({ page }) => {
  await tab(page, 'Code').click();
  await page.getByText('Match my code').click();
  await page.getByLabel('Direction order').selectOption('LURD');
  await page.getByLabel('Goal test').selectOption('discovery');
  await page.getByLabel('Coordinates').selectOption('1');
  await expect(page.locator('.listing')).toContainText('[(0, -1), (-1, 0), (0, 1), (1, 0)]');
  await button(page, 'Copy the visit order').click();
  expect(await clipboard(page)).toMatch(/^1 7 0\n1 5 1\n2 7 1\n.*\n2 4 7\n$/s);

  await page.reload();
  await write(page, { step: 2 });
  await expect(sentence(page)).toContainText('(1, 5), at distance 1');
  await write(page, { step: 'end' });
  await expect(sentence(page)).toContainText('The goal is found');
});

test('a board at the limit opens, answers and plays', async ({ page }) => {
  await page.evaluate(() => {
    document.querySelector('bfs-puzzle').board = Array(1024).fill('0'.repeat(1024));
  });
  await expect(page.getByText('Shortest: 2045 moves')).toBeVisible();
  await button(page, 'Play').click();
  await expect.poll(() => read(page, 'step')).toBeGreaterThan(10_000);
  await write(page, { step: 'end' });
  expect(await read(page, 'step')).toBe(await read(page, 'steps'));
  await expect(board(page)).toBeVisible();
  await expect.poll(() => colourAt(page, 700, 300)).not.toBe(LIGHT.cell);
});
