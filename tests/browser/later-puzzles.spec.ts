// The raceway, the islands, the oranges and the eight directions, on the page and in a post.
import { expect, test } from './fixtures.ts';
import {
  clickCell,
  figure,
  lookAlike,
  open,
  paste,
  pick,
  picker,
  pixelsOfBoard,
  post,
  read,
  reload,
  tab,
  violations,
  write,
} from './helpers.ts';

for (const [puzzle, name, pasted, answer, edited, editedAnswer] of [
  ['raceway', 'Raceway', '[[0,0,0],[0,0,0],[1,0,0]]', 900, '010/000/100', 1400],
  [
    'islands',
    'Desert Islands',
    '["X591X","X1X5X","X231X","1XXX1"]',
    [1, 1, 27],
    'XX91X/X1X5X/X231X/1XXX1',
    [1, 1, 22],
  ],
  ['oranges', 'Rotting Oranges', 'grid = [[2,1,1],[1,1,0],[0,1,1]]', 4, '201/110/011', -1],
  ['diagonal', 'Binary Matrix', 'grid = [[0,0,0],[1,1,0],[1,1,0]]', 4, '010/110/110', -1],
]) {
  test(`${name} is pasted, drawn, linked and embedded`, async ({ page, site, browser }) => {
    await open(page, site);
    await pick(page, name);
    await paste(page, pasted);
    await expect.poll(() => read(page, 'answer')).toEqual(answer);
    await expect(tab(page, 'Solve it yourself')).toHaveCount(Number(puzzle === 'diagonal'));
    await write(page, { step: 2 });
    await expect(page.locator('#side .listing [aria-current]').first()).toBeVisible();
    expect(await violations(page)).toEqual([]);
    await clickCell(page, 0, 1);
    await reload(page);
    expect((await read(page, 'board')).join('/')).toBe(edited);

    const visitor = await browser.newPage();
    await open(visitor, page.url());
    await expect(picker(visitor)).toContainText(name);
    expect(await read(visitor, 'answer')).toEqual(editedAnswer);
    await visitor.goto('about:blank');
    await post(
      visitor,
      `<bfs-figure puzzle="${puzzle}" board="${edited}" step="end"></bfs-figure>`,
      'bfs-figure',
    );
    expect(await read(visitor, 'answer')).toEqual(editedAnswer);
    await visitor.close();
  });
}

test('the raceway’s queue is in the order of cost', async ({ page }) => {
  await post(
    page,
    '<bfs-figure puzzle="raceway" board="0000/0000/0000/0000" panels="queue" step="6"></bfs-figure>',
    'bfs-figure',
  );
  const texts = await figure(page).locator('.queue small').allInnerTexts();
  const costs = texts.map((it) => Number(it.replace(/\D/g, '')));
  expect(new Set(costs).size).toBeGreaterThan(1);
  expect(costs).toEqual(costs.toSorted((a, b) => a - b));
});

test('a huge board looks the same after single steps as after a jump', async ({ page }) => {
  const rows = Array.from(
    { length: 150 },
    (_, row) => '0'.repeat(140) + (row % 9 ? '0' : '1').repeat(10),
  );
  await post(
    page,
    `<bfs-figure puzzle="block" board="${rows.join('/')}" step="9000"></bfs-figure>`,
    'bfs-figure',
  );
  await expect.poll(() => figure(page).locator('.track .area').getAttribute('d')).not.toBe('');
  await write(page, { step: Infinity });
  await expect(figure(page).locator('.sentence')).toContainText('moves');
  await write(page, { step: 9000 });
  const jumped = await pixelsOfBoard(page);
  for (const step of [9300, 9600, 9200, 8800]) {
    await write(page, { step });
    expect(lookAlike(await pixelsOfBoard(page), jumped)).toBe(false);
  }
  await write(page, { step: 9000 });
  expect(lookAlike(await pixelsOfBoard(page), jumped)).toBe(true);
});

test('an address of a million digits is not written again for a step, which a reload still keeps', async ({
  page,
  site,
}) => {
  await open(page, `${site}?puzzle=islands`);
  await write(page, { board: Array(1024).fill('1X2X'.repeat(256)) });
  await expect.poll(() => page.url().length).toBeGreaterThan(1e6);
  await write(page, { step: 700 });
  await expect.poll(() => read(page, 'step')).toBe(700);
  // Longer than a write is ever put off.
  await page.waitForTimeout(1000);
  expect(page.url().slice(0, 200)).not.toContain('step=700');
  await reload(page);
  await expect.poll(() => read(page, 'step')).toBe(700);
});
