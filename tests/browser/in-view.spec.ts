// What is being stepped through can be seen, and what is said of it is true.
import { expect, test } from './fixtures.ts';
import {
  board,
  button,
  nextFrames,
  open,
  PHONE,
  pick,
  post,
  RICOCHET,
  read,
  sentence,
  unfold,
  write,
} from './helpers.ts';

const quiz = (page) => page.getByRole('group', { name: 'Quiz me' });
const quizSwitch = (page) => page.getByRole('switch', { name: 'Quiz me' });
const view = (page) => page.getByRole('combobox', { name: 'View' });

/** Whether its middle is in the window, with nothing laid over it. */
function isReachable(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  const across = x + Math.min(width / 2, 20);
  return element.contains(element.getRootNode().elementFromPoint(across, y + height / 2));
}

for (const [width, height] of [
  [360, 640],
  [412, 780],
  [640, 360],
]) {
  test.describe(`at ${width}×${height}`, () => {
    test.use({ ...PHONE, viewport: { width, height } });

    test('every view can be stepped with its board in sight', async ({ page, site }) => {
      await open(page, site);
      await pick(page, 'Moving Block');
      for (const name of ['moves', 'search', 'path', 'distances']) {
        await view(page).selectOption(name);
        await nextFrames(page);
        const next = button(page, 'Step forward');
        await page.evaluate(() => scrollTo(0, 0));
        await next.evaluate((it) => it.scrollIntoView({ block: 'nearest' }));
        await expect.poll(() => next.evaluate(isReachable), name).toBe(true);
        await expect(board(page)).toBeInViewport({ ratio: 0.95 });
        const step = await read(page, 'step');
        await next.tap();
        expect(await read(page, 'step')).toBe(step + 1);
      }
    });
  });
}

test.describe('on a phone', () => {
  test.use(PHONE);

  test('four states at one distance are seen, and told apart by when they were found', async ({
    page,
    site,
  }) => {
    await open(page, site);
    await pick(page, 'Moving Block');
    await write(page, { board: '00000/00000/0RR00/00000/00000', step: 1 });
    await quizSwitch(page).tap();
    const options = quiz(page).getByRole('button');
    await expect(options).toHaveCount(4);
    for (const option of await options.all()) {
      await expect(option).toBeInViewport({ ratio: 0.99 });
      expect(await option.evaluate(isReachable)).toBe(true);
    }
    await expect(board(page)).toBeInViewport({ ratio: 0.99 });
    await expect(quiz(page)).toContainText('found 9th');
    await quiz(page)
      .getByRole('listitem')
      .filter({ hasText: 'found 2nd' })
      .getByRole('button')
      .tap();
    await expect(quiz(page)).toContainText('Right.');
    await expect(button(page, 'Go on')).toBeInViewport({ ratio: 0.99 });
  });
});

test('a quiz that is turned off within a step leaves a true sentence', async ({ page, site }) => {
  await open(page, site);
  await quizSwitch(page).check();
  await quiz(page).getByRole('button', { name: '(1, 6)' }).click();
  await quizSwitch(page).uncheck();
  await expect(sentence(page)).toHaveText('(1, 6), at distance 1, leaves the front of the queue.');
});

test('Distances has the path’s distances in the path view', async ({ page, site }) => {
  await open(page, site);
  await view(page).selectOption('path');
  await unfold(page, 'Distances');
  await button(page, 'Step forward').click();
  const filled = await page.locator('.tables td:not(.wall)').allTextContents();
  expect(filled.filter(Boolean).sort().join('')).toBe('01234567');
  await expect(page.locator('.tables .marked')).toHaveText('1');
  await expect(page.locator('.drawer')).not.toContainText('unvisited');
});

for (const [name, rows] of [
  ['the example', undefined],
  ['a tall board', ['RR0', ...Array(15).fill('000')].reverse()],
]) {
  test(`with Distances open on ${name}, the running line and the marked entry stay in view`, async ({
    page,
    site,
  }) => {
    await open(page, site);
    await pick(page, 'Moving Block');
    if (rows) await write(page, { board: rows.with(0, '00G') });
    await unfold(page, 'Distances');
    await button(page, 'Follow line by line').click();
    await page.evaluate(() => scrollTo(0, 0));
    await nextFrames(page);
    const hidden = await button(page, 'Step forward').evaluate(async (next) => {
      const found = [];
      for (let tick = 0; tick < 127; tick++) {
        next.click();
        await new Promise((task) => setTimeout(task));
        for (const part of ['.line[aria-current]', 'td.marked'].map((it) =>
          document.querySelector(it),
        )) {
          const { x, y, height } = part?.getBoundingClientRect() ?? {};
          if (part && !part.contains(document.elementFromPoint(x + 8, y + height / 2)))
            found.push(tick);
        }
      }
      return found;
    });
    expect(hidden).toEqual([]);
  });
}

test('a size with no room for the marks names them', async ({ page, site }) => {
  await open(page, site);
  await write(page, { board: 'SLE' });
  await unfold(page, 'Board size');
  await page.getByLabel('Columns', { exact: true }).press('ArrowDown');
  await expect(sentence(page)).toHaveText('A board of that size has no room for S, E and L.');
});

test('30 s of scrubbing stay under Safari’s 100 changes of address @slow', async ({
  page,
  site,
}) => {
  await page.clock.install();
  await open(page, site);
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await page.evaluate(() => {
    const replace = history.replaceState.bind(history);
    const element = document.querySelector('bfs-puzzle');
    let turn = 0;
    window.writes = 0;
    history.replaceState = (...given) => {
      window.writes++;
      replace(...given);
    };
    setInterval(() => {
      element.step = ++turn % 11;
    }, 100);
  });
  await page.clock.runFor(30_000);
  const writes = await page.evaluate(() => window.writes);
  expect(writes).toBeGreaterThan(30);
  expect(writes).toBeLessThan(90);
});

test.describe('a new editor has nothing to undo', () => {
  test('in an iframe', async ({ page, site }) => {
    await open(page, `${site}embed.html#v=1&mode=edit&board=ricochet-5x7-0x6x0-1x3-b8808321-i94d`);
    expect(await read(page, 'board')).toEqual(RICOCHET);
    await expect(button(page, 'Undo')).toBeDisabled();
  });

  test('when a script gives it its first board', async ({ page }) => {
    await post(page, '<bfs-puzzle mode="edit"></bfs-puzzle>');
    await write(page, { board: RICOCHET });
    await expect(button(page, 'Undo')).toBeDisabled();
  });
});
