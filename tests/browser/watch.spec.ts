import { PNG } from 'pngjs';
import { depthRamp } from '../../www/scene/palette.ts';
import { expect, test } from './fixtures.ts';
import {
  BLOCK,
  board,
  button,
  clipboard,
  colourAt,
  colourIn,
  figure,
  furthestApart,
  LIGHT,
  lookAlike,
  nextFrames,
  open,
  PUZZLES,
  pick,
  pixelsOfBoard,
  placeOf,
  RICOCHET,
  read,
  reload,
  sentence,
  tab,
  unfold,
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

test('a laptop shows the board, the queue and the code together, and folds the rest away', async ({
  page,
}) => {
  await write(page, { step: 3 });
  for (const name of Object.values(PUZZLES)) {
    await pick(page, name);
    for (const part of [
      board(page),
      page.locator('.queue'),
      page.locator('.line[aria-current]').first(),
    ])
      await expect(part, name).toBeInViewport({ ratio: 0.9 });
  }
  await expect(page.locator('textarea, [type=number], .tables, .legend, kbd')).toHaveCount(0);
  await expect(page.getByLabel(/Speed|Step by|Direction order/)).toHaveCount(0);
});

test('the three tabs are chosen by the arrow keys, and each shows only its own', async ({
  page,
}) => {
  await expect(page.getByRole('tab')).toHaveText([
    'Draw and watch',
    'Solve it yourself',
    'Check my code',
  ]);
  await tab(page, 'Draw and watch').focus();
  for (const [name, own] of [
    ['Solve it yourself', /today/],
    ['Check my code', /check/],
    ['Draw and watch', /examples/],
  ]) {
    await page.keyboard.press('ArrowRight');
    await expect(page.getByRole('tab', { selected: true })).toHaveText(name);
    await expect(tab(page, name)).toBeFocused();
    await expect(page.locator('.today, .check, .examples')).toHaveClass(own);
  }
});

test('the block has a board for each orientation, until the reader chooses one for both', async ({
  page,
}) => {
  const [titles, apart] = [
    page.locator('.frame .title'),
    page.getByRole('switch', { name: 'Side by side' }),
  ];
  await expect(apart).toHaveCount(0);
  await pick(page, 'Moving Block');
  await expect(titles).toHaveText([/horizontal/i, /vertical/i]);
  await write(page, { step: 'end' });
  const boards = page.locator('.board');
  for (const [index, tip] of [
    '(0, 0) horizontal, distance 0',
    '(0, 0) vertical, distance 1',
  ].entries()) {
    await boards.nth(index).hover({ position: { x: 20, y: 20 } });
    await expect(page.locator('.tip')).toHaveText(tip);
  }
  await boards
    .last()
    .click({ position: { x: 20, y: (await boards.last().boundingBox()).height - 20 } });
  expect((await read(page, 'board'))[4]).toBe('10000');
  await apart.uncheck();
  await reload(page);
  await expect(boards).toHaveCount(1);
});

test('playing runs the search, then brings the robot to G and stops', async ({ page }) => {
  await unfold(page, 'More controls');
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
  await pick(page, 'Moving Block');
  expect(await answerOf('The problem’s sample')).toBe(7);
  expect(await answerOf('A wall on the swept corner')).toBe(8);
  expect(await answerOf('Unsolvable')).toBe(-1);
  expect(await answerOf('100×100')).toBeGreaterThanOrEqual(200);
});

test('stepping by distance stops where the queue holds one whole distance', async ({ page }) => {
  await unfold(page, 'More controls');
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
  await unfold(page, 'More controls');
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
  await unfold(page, 'More controls');
  await page.getByLabel('Step by').selectOption('move');
  const said = await sentencesOf(page, 7);
  expect(said[1]).toBe('(0, 0) horizontal shifts right to (0, 1) horizontal: new, distance 1.');
  expect(said[2]).toContain('the landing cell (1, 1) is a wall');
  expect(said[3]).toContain('off the board');
  expect(said[6]).toContain('turn down about its left cell: the swept corner (1, 1) is a wall');
});

test('the queue is linked with the board both ways', async ({ page }) => {
  await write(page, { step: 1 });
  await expect(page.locator('.chip')).toHaveText([
    /\(1, 6\)\s+distance 1/,
    /\(0, 4\)\s+distance 1/,
  ]);
  await page.locator('.chip').last().focus();
  await expect(page.locator('.tip')).toHaveText('(0, 4), distance 1');
  // A route keeps to a lane beside the middle of its cells.
  await nextFrames(page);
  const image = PNG.sync.read(await page.screenshot({ scale: 'css' }));
  const [x, y] = await placeOf(page, 0, 5);
  expect(Array.from({ length: 40 }, (_, down) => colourIn(image, x, y - 20 + down))).toContain(
    LIGHT.ink,
  );
  await page.mouse.move(...(await placeOf(page, 1, 6)));
  await expect(page.locator('.chip.pointed')).toContainText('(1, 6)');
});

test('a long queue shows a window that can be moved, and always its back', async ({ page }) => {
  await write(page, { board: Array(100).fill('0'.repeat(100)), step: 5000 });
  const states = () => page.locator('.chip').evaluateAll((all) => all.map((it) => it.ariaLabel));
  const before = await states();
  expect(before.length).toBeLessThan(12);
  await button(page, 'Towards the back').click();
  const after = await states();
  expect(before).not.toContain(after[0]);
  expect(after.at(-1)).toBe(before.at(-1));
});

test('the block has a table of distances for each orientation', async ({ page }) => {
  await write(page, { board: BLOCK, step: 'end' });
  await unfold(page, 'Distances');
  const firstRow = (table) =>
    page.locator('.tables table').nth(table).locator('tr').nth(1).locator('td');
  await expect(firstRow(0)).toHaveText(['0', '1', '', 'wall', 'wall']);
  await expect(firstRow(1)).toHaveText(['1', '1', '2', 'wall', 'wall']);
  await firstRow(1).nth(2).hover();
  await expect(page.locator('.tip')).toHaveText('(0, 2) vertical, distance 2');
});

test('the code follows the search, and is copied whole', async ({ page }) => {
  await button(page, 'Follow line by line').press('Enter');
  await expect(button(page, 'Follow line by line')).toBeFocused();
  const running = page.locator('.line[aria-current]').first();
  await expect(running).toContainText('dist[start_row][start_col] = 0');
  await sentencesOf(page, 1);
  await expect(running).toContainText('popleft');
  await sentencesOf(page, 2);
  await expect(running).toContainText('= steps + 1');
  await page.getByLabel('Language').selectOption('kotlin');
  await button(page, 'Copy').click();
  expect(await clipboard(page)).toContain('fun solution');
});

test('copied code says so when the board’s start has been moved', async ({ page }) => {
  for (const [rows, first] of [
    [BLOCK, /^from /],
    ['000/RR0/000', /^# .*they have been moved/],
  ]) {
    await write(page, { board: rows });
    await page.locator('#side .copy').click();
    expect(await clipboard(page)).toMatch(first);
  }
});

test('in Korean a turn is told by its pivot, and the code has Korean comments', async ({
  page,
}) => {
  await write(page, { board: '000/000/000' });
  await button(page, 'Follow line by line').click();
  await sentencesOf(page, 7);
  await button(page, '한국어').click();
  await expect(sentence(page)).toHaveText(
    '왼쪽 칸을 축으로 아래로 회전합니다. 처음 온 상태라 큐에 넣습니다(거리 1).',
  );
  await expect(page.locator('.listing')).toContainText(/# .*[가-힣]/);
});

test('matching my code changes the search, the words, the code and the link', async ({ page }) => {
  await unfold(page, 'Match my code');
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
  await expect
    .poll(async () => depthRamp(LIGHT).includes(await colourAt(page, 700, 300)))
    .toBe(true);
});

for (const [side, zooms] of [
  [400, 0],
  [300, 0],
  [400, 2],
  [90, 0],
])
  test(`a board of ${side} a side, zoomed ${zooms} times, looks the same played as painted afresh`, async ({
    page,
  }) => {
    const rows = Array.from({ length: side }, (_, row) =>
      Array.from({ length: side }, (_, col) => Number(row % 5 === 2 && col % 7 === 3)).join(''),
    );
    await write(page, { board: rows });
    await expect(page.getByText(/^Shortest: /)).toBeVisible();
    for (let count = 0; count < zooms; count++) await button(page, 'Zoom in').click();
    const start = Math.floor((await read(page, 'steps')) * 0.5);
    await write(page, { step: start });
    const before = await pixelsOfBoard(page);
    for (const by of [1, 2, 40, 300, 600, 900, 1200, 1300, 1250]) {
      await write(page, { step: start + by });
      await nextFrames(page);
    }
    const played = await pixelsOfBoard(page);
    await write(page, { step: 'end' });
    await nextFrames(page);
    await write(page, { step: start + 1250 });
    const opaque = played.filter((it, at) => at % 4 === 3 && it === 255).length;
    expect((4 * opaque) / played.length).toBeGreaterThan(0.99);
    expect(furthestApart(played, before)).toBeGreaterThan(50);
    expect(lookAlike(played, await pixelsOfBoard(page))).toBe(true);
  });
