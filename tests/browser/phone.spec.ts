// The page on a 360×640 phone, by touch.
import { WORDS } from '../../www/generated/words.ts';
import { expect, test } from './fixtures.ts';
import {
  BLOCK,
  board,
  button,
  figure,
  nextFrames,
  open,
  PHONE,
  PUZZLES,
  pick,
  placeOf,
  post,
  RICOCHET,
  read,
  sentence,
  swipe,
  tab,
  touch,
  write,
} from './helpers.ts';

test.use(PHONE);

const scrolled = (page) => page.evaluate(() => scrollY);

/** In the window, and with nothing laid over its top, middle or bottom. */
async function expectSeen(part) {
  await expect(part).toBeInViewport({ ratio: 0.99 });
  const isUncovered = (element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return [2, height / 2, height - 2].every((down) =>
      element.contains(element.getRootNode().elementFromPoint(x + width / 2, y + down)),
    );
  };
  await expect.poll(() => part.evaluate(isUncovered)).toBe(true);
}

for (const [locale, play] of [
  ['en-US', 'Play'],
  ['ko-KR', '재생'],
]) {
  test.describe(locale, () => {
    test.use({ locale });

    test('each puzzle has its board within 220 px, and Play or the pad on the first screen', async ({
      page,
      site,
    }) => {
      await open(page, site);
      for (const puzzle of Object.keys(PUZZLES)) {
        await pick(page, WORDS[puzzle][locale.slice(0, 2)].name);
        for (const [reason, control] of [
          ['play', page.locator('.pad')],
          ['watch', button(page, play)],
        ]) {
          await page.locator(`#tab-${reason}`).tap();
          await nextFrames(page);
          expect(await scrolled(page)).toBe(0);
          expect((await board(page).boundingBox()).y).toBeLessThanOrEqual(220);
          await expect(page.locator('.board')).toHaveCount(1);
          await expectSeen(board(page));
          await expectSeen(control);
          expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
        }
      }
    });
  });
}

test('in a post the controls take less height than the board, and the rest folds out', async ({
  page,
}) => {
  await post(
    page,
    `<meta name="viewport" content="width=device-width"><bfs-puzzle board="${RICOCHET.join('/')}"></bfs-puzzle>`,
  );
  for (const rows of [RICOCHET, BLOCK]) {
    await write(page, { board: rows });
    await nextFrames(page);
    const [whole, own] = [await figure(page).boundingBox(), await board(page).boundingBox()];
    expect(whole.height - own.height).toBeLessThan(own.height);
  }
  const folded = [
    page.getByLabel('Speed'),
    page.getByLabel('Step by'),
    page.getByLabel('Legend'),
    button(page, 'Keyboard shortcuts'),
  ];
  for (const part of folded) await expect(part).toHaveCount(0);
  await button(page, 'More controls').tap();
  for (const part of folded) await expect(part).toBeVisible();
});

test('a finger scrolls past the guide’s editable figure', async ({ page, site }) => {
  await open(page, `${site}guide/en.html`);
  const last = page.locator('bfs-puzzle[mode=edit]');
  const rows = () => last.evaluate((element) => element.board);
  await last.locator('[part=board]').evaluate((it) => it.scrollIntoView({ block: 'center' }));
  await nextFrames(page);
  const [before, top, box] = [
    await rows(),
    await scrolled(page),
    await last.locator('[part=board]').boundingBox(),
  ];
  await swipe(page, [box.x + box.width / 2, box.y + box.height / 3], [0, 120]);
  await expect.poll(() => scrolled(page)).toBeLessThan(top);
  expect(await rows()).toEqual(before);
});

test.describe('on the page', () => {
  test.beforeEach(({ page, site }) => open(page, site));

  test('a finger scrolls and draws nothing', async ({ page }) => {
    await swipe(page, await placeOf(page, 4, 4), [0, -120]);
    await expect.poll(() => scrolled(page)).toBeGreaterThan(0);
    await swipe(page, await placeOf(page, 4, 3), [120, 0]);
    expect(await read(page, 'board')).toEqual(RICOCHET);
  });

  test('with the brush, which the board shows, a finger draws and does not scroll', async ({
    page,
  }) => {
    const outline = () => board(page).evaluate((it) => getComputedStyle(it).boxShadow);
    const plain = await outline();
    await button(page, 'Brush').tap();
    await expect(button(page, 'Brush')).toHaveAttribute('aria-pressed', 'true');
    expect(await outline()).not.toBe(plain);
    const [from, to] = [await placeOf(page, 4, 4), await placeOf(page, 1, 4)];
    await swipe(page, from, [0, to[1] - from[1]]);
    expect((await read(page, 'board')).map((row) => row[4]).join('')).toBe('.DDDD');
    expect(await scrolled(page)).toBe(0);
  });

  test('a finger drags G without the brush', async ({ page }) => {
    const [from, to] = [await placeOf(page, 1, 3), await placeOf(page, 4, 3)];
    await swipe(page, from, [0, to[1] - from[1]]);
    expect(await read(page, 'board')).toEqual(RICOCHET.with(1, '.D.....').with(4, '..DG...'));
  });

  test('a tap that slips over a cell’s edge changes one cell', async ({ page }) => {
    for (const [tool, row] of [
      ['Wall', '..DD...'],
      ['Brush', '..D....'],
    ]) {
      await button(page, tool).tap();
      const [x, y] = await placeOf(page, 4, 3.5);
      await swipe(page, [x - 2, y], [5, 0]);
      expect((await read(page, 'board'))[4]).toBe(row);
    }
  });

  test('a pinch leaves the board and the step as they are', async ({ page }) => {
    await write(page, { step: 6 });
    for (const tool of ['Wall', 'Brush']) {
      await button(page, tool).tap();
      const [x, y] = await placeOf(page, 2, 3);
      const apart = (sign) => [20, 30, 45, 60].map((gap) => [x + sign * gap, y]);
      await touch(page, apart(-1), apart(1));
      expect([await read(page, 'board'), await read(page, 'step')]).toEqual([RICOCHET, 6]);
    }
  });

  test('the board stays in view and plays on while the code is followed', async ({ page }) => {
    for (const name of ['Ricochet Robot', 'Moving Block']) {
      await pick(page, name);
      await button(page, 'Play').tap();
      await page.locator('.listing').evaluate((code) => code.scrollIntoView({ block: 'end' }));
      await nextFrames(page);
      await expectSeen(board(page));
      await expectSeen(button(page, 'Pause'));
      await expect(page.locator('.line[aria-current]').first()).toBeInViewport();
      const step = await read(page, 'step');
      await expect.poll(() => read(page, 'step')).toBeGreaterThan(step);
    }
  });

  test('an example and a level come into view when they are tapped', async ({ page }) => {
    await button(page, 'Unsolvable').tap();
    expect(await read(page, 'answer')).toBe(-1);
    await expectSeen(board(page));
    await tab(page, 'Solve it yourself').tap();
    await page.locator('.levels button').last().tap();
    await expectSeen(board(page));
    await expectSeen(page.locator('.pad'));
  });

  test('a swipe anywhere on the board moves the robot, also after Hint and Undo', async ({
    page,
  }) => {
    await tab(page, 'Solve it yourself').tap();
    for (const name of ['Hint', 'Undo']) {
      await button(page, name).tap();
      await swipe(page, await placeOf(page, 1, 2), [0, 90]);
      await expect(sentence(page)).toHaveText('(0, 6) slides down and stops at (1, 6).');
    }
    await button(page, 'left').tap();
    await swipe(page, await placeOf(page, 4, 4), [0, -90]);
    await expect(sentence(page)).toHaveText('(1, 2) slides up and stops at (0, 2).');
    expect(await scrolled(page)).toBe(0);
  });

  test('a level is won by the pad, and the next is a tap away', async ({ page }) => {
    await tab(page, 'Solve it yourself').tap();
    await page.locator('.levels button').first().tap();
    for (const name of ['right', 'down']) await button(page, name).tap();
    await expectSeen(button(page, 'Next puzzle'));
    await button(page, 'Next puzzle').tap();
    await expect(page.locator('.game-heading')).toContainText('2. Use a corner');
  });

  test('a question of the quiz is seen with the board, and answered by a tap', async ({ page }) => {
    await page.getByRole('switch', { name: 'Quiz me' }).tap();
    await expectSeen(page.locator('.quiz'));
    await expectSeen(board(page));
    await page.locator('.quiz').getByRole('button', { name: '(1, 6)' }).tap();
    await expectSeen(button(page, 'Go on'));
  });
});
