// Nothing is lost: one thing in the middle of another, reloads, new visits and second tabs.
import { WRONG } from '../support/suspect-solutions.ts';
import { expect, test } from './fixtures.ts';
import {
  BLOCK,
  board,
  button,
  clickCell,
  newTab,
  open,
  paste,
  pick,
  picker,
  RICOCHET,
  read,
  reload,
  sentence,
  tab,
  unfold,
  violations,
  write,
} from './helpers.ts';

const DRAWN = ['D..D..R', ...RICOCHET.slice(1)];
const WRONG_CODE = WRONG['unreachable gives 0'].source;

const editor = (page) => page.locator('.cm-content');
const warning = (page) => page.locator('.warning');
const expectBoard = (page, rows) => expect.poll(() => read(page, 'board')).toEqual(rows);
const stored = (page, key) =>
  page.evaluate((name) => localStorage.getItem(`bfs-puzzle.v2.${name}`), key);

async function typeCode(page, source) {
  await page.locator('#tab-check').click();
  await editor(page).press('ControlOrMeta+A');
  await page.keyboard.insertText(source);
}

async function check(page, source) {
  await typeCode(page, source);
  await button(page, 'Find a counterexample').click();
}

test.beforeEach(({ page, site }) => open(page, site));

test.describe('a drawing stays one step away', () => {
  const DISPLACERS = {
    'two examples': async (page) => {
      await button(page, 'Unsolvable').click();
      await button(page, 'Sliding over G').click();
    },
    'a paste': (page) => paste(page, 'R..\n..G'),
    typing: async (page) => {
      await unfold(page, 'Board as text');
      await page.getByLabel('The board’s rows').fill('R.G');
      await page.getByLabel('The board’s rows').pressSequentially('....');
    },
    'a link': (page, site) => page.goto(`${site}#v=1&board=ricochet-5x7-0x6x0-1x3-b8808321-i94d`),
    'a new puzzle': (page) => button(page, 'New puzzle').click(),
    'a counterexample': (page) => check(page, WRONG_CODE),
  };
  for (const [name, displace] of Object.entries(DISPLACERS)) {
    test(`after ${name} and a reload`, async ({ page, site }) => {
      await clickCell(page, 0, 0);
      await displace(page, site);
      await expect.poll(() => read(page, 'board')).not.toEqual(DRAWN);
      await reload(page);
      if (name === 'a new puzzle') await tab(page, 'Draw and watch').click();
      await button(page, 'My previous board').click();
      expect(await read(page, 'board')).toEqual(DRAWN);
    });
  }

  test('among the earlier boards, after other drawings', async ({ page }) => {
    await clickCell(page, 0, 0);
    await paste(page, 'R..\n..G');
    await paste(page, 'R...\n...G');
    await unfold(page, 'Board as text');
    expect(await violations(page)).toEqual([]);
    await button(page, 'Earlier board 2: 5×7').click();
    expect(await read(page, 'board')).toEqual(DRAWN);
  });
});

test('Undo and Redo never change the puzzle, and outlast a reload', async ({ page }) => {
  await paste(page, '000\n000\n000');
  await pick(page, 'Ricochet Robot');
  await clickCell(page, 0, 0);
  await pick(page, 'Moving Block');
  await button(page, 'Undo').click();
  expect(await read(page, 'board')).toEqual(BLOCK);
  await reload(page);
  await expect(button(page, 'Undo')).toBeDisabled();
  await button(page, 'Redo').click();
  expect(await read(page, 'board')).toEqual(['000', '000', '000']);
  await pick(page, 'Ricochet Robot');
  expect(await read(page, 'board')).toEqual(DRAWN);
});

test('the bare address opens the last board, with its game and each puzzle’s code', async ({
  page,
  site,
}) => {
  await typeCode(page, '// for ricochet');
  await pick(page, 'Moving Block');
  await expect(editor(page)).not.toContainText('for ricochet');
  await clickCell(page, 4, 0);
  await tab(page, 'Solve it yourself').click();
  await page.keyboard.press('ArrowRight');
  await page.goto('about:blank');
  const later = await newTab(page, site);
  expect(await read(later, 'board')).toEqual([...BLOCK.slice(0, 4), '10000']);
  await expect(later.getByText('Moves: 1')).toBeVisible();
  await pick(later, 'Ricochet Robot');
  await tab(later, 'Check my code').click();
  await expect(editor(later)).toContainText('// for ricochet');
});

test.describe('a game', () => {
  test.beforeEach(({ page }) => tab(page, 'Solve it yourself').click());

  test('goes on after the other puzzle, the other mode and a reload', async ({ page }) => {
    await page.keyboard.press('ArrowLeft');
    await page.keyboard.press('ArrowDown');
    await pick(page, 'Moving Block');
    await tab(page, 'Draw and watch').click();
    await pick(page, 'Ricochet Robot');
    await tab(page, 'Solve it yourself').click();
    await reload(page);
    await expect(page.getByText('Moves: 2')).toBeVisible();
    await button(page, 'up').click();
    await expect(sentence(page)).toHaveText('(1, 4) slides up and stops at (0, 4).');
  });

  test('keeps its directions when the search order changes', async ({ page }) => {
    await tab(page, 'Draw and watch').click();
    await unfold(page, 'Match my code');
    await page.getByLabel('Direction order').selectOption('ULDR');
    await tab(page, 'Solve it yourself').click();
    await button(page, 'down').click();
    await expect(sentence(page)).toHaveText('(0, 6) slides down and stops at (1, 6).');
    await button(page, 'Undo').click();
    await board(page).press('ArrowDown');
    await expect(sentence(page)).toHaveText('(0, 6) slides down and stops at (1, 6).');
  });
});

test.describe('a check', () => {
  test('that ends late leaves alone what was typed meanwhile', async ({ page }) => {
    let resolve = () => {};
    const typed = new Promise((done) => {
      resolve = done;
    });
    await page.route('**/check-worker.js', (route) => typed.then(() => route.continue()));
    await check(page, WRONG_CODE);
    await tab(page, 'Draw and watch').click();
    await unfold(page, 'Board as text');
    await page.getByLabel('The board’s rows').fill('R..\n.');
    await tab(page, 'Check my code').click();
    resolve();
    await expect(page.locator('.check-failed')).toBeVisible();
    await tab(page, 'Draw and watch').click();
    await unfold(page, 'Board as text');
    await expect(page.getByLabel('The board’s rows')).toHaveValue('R..\n.');
    expect(await read(page, 'board')).toEqual(RICOCHET);
  });

  test('is marked as old once the code changes, and follows the language', async ({ page }) => {
    await check(page, WRONG_CODE);
    await expect(sentence(page)).toHaveText(
      'The search is right on this board, but line 18 did not return -1.',
    );
    await expect(page.locator('.check-is-old')).toHaveCount(0);
    await typeCode(page, 'function solution() {}');
    await expect(page.getByText('an earlier version of the code')).toBeVisible();
    expect(await violations(page)).toEqual([]);
    await button(page, '한국어').click();
    await expect(sentence(page)).toContainText('탐색은 맞았지만 18번째 줄');
  });
});

test.describe('two tabs', () => {
  test('keep one’s code and the other’s time limit', async ({ page, site }) => {
    await typeCode(page, '// old');
    await expect.poll(() => stored(page, 'code.ricochet')).toContain('old');
    const other = await newTab(page, site);
    await tab(other, 'Check my code').click();
    await expect(editor(other)).toHaveText('// old');
    await typeCode(page, '// new');
    await other.getByLabel('Seconds per board').fill('3');
    for (const each of [page, other]) {
      await reload(each);
      await expect(editor(each)).toHaveText('// new');
      await expect(each.getByLabel('Seconds per board')).toHaveValue('3');
    }
  });

  test('that work on the same puzzle both leave their work', async ({ page, site }) => {
    const other = await newTab(page, site);
    await clickCell(page, 0, 0);
    await typeCode(page, '// first');
    await expect.poll(() => stored(page, 'code.ricochet')).toContain('first');
    await write(other, { board: 'R.G' });
    await typeCode(other, '// second');
    await reload(page);
    expect(await read(page, 'board')).toEqual(DRAWN);
    await expect(editor(page)).toHaveText('// first');
    await other.goto('about:blank');
    await page.goto('about:blank');

    const later = await newTab(page, site);
    const boards = [await read(later, 'board')];
    await button(later, 'My previous board').click();
    expect([...boards, await read(later, 'board')].sort()).toEqual([DRAWN, ['R.G']]);
    await tab(later, 'Check my code').click();
    await expect(editor(later)).toHaveText('// second');
    await later.getByRole('button', { name: 'my other code' }).click();
    await expect(editor(later)).toHaveText('// first');
  });
});

test.describe('storage', () => {
  test('that is full is warned of beforehand, and a reload still loses nothing', async ({
    page,
  }) => {
    await expect(warning(page)).toBeHidden();
    await page.evaluate(() => {
      for (let size = 2 ** 22, key = 0; size >= 1; key++) {
        try {
          localStorage.setItem(key, 'x'.repeat(size));
        } catch {
          size /= 2;
        }
      }
    });
    await reload(page);
    await expect(warning(page)).toContainText('not saving your work');
    expect(await violations(page)).toEqual([]);
    await typeCode(page, '// mine');
    await reload(page);
    await expect(editor(page)).toHaveText('// mine');
  });

  test('that is blocked is warned of, and the page works from its address', async ({ page }) => {
    await page.addInitScript(() => {
      for (const name of ['localStorage', 'sessionStorage']) {
        Object.defineProperty(window, name, {
          get() {
            throw new DOMException('Access is denied', 'SecurityError');
          },
        });
      }
    });
    await reload(page);
    await expect(warning(page)).toContainText('not saving your work');
    await clickCell(page, 0, 0);
    await reload(page);
    expect(await read(page, 'board')).toEqual(DRAWN);
  });

  test('that is damaged is set aside, and so is a damaged history entry', async ({ page }) => {
    await page.evaluate(() => {
      localStorage.setItem('bfs-puzzle.v2.boards.block', '{"present":');
      history.replaceState({ others: [null] }, '');
    });
    await reload(page);
    await expect(warning(page)).toContainText('set aside');
    expect(await stored(page, 'boards.block.damaged')).toBe('{"present":');
    await pick(page, 'Moving Block');
    expect(await read(page, 'board')).toEqual(BLOCK);
    await reload(page);
    await expect(warning(page)).toBeHidden();
  });
});

test('a size that is typed takes effect when the board is clicked', async ({ page }) => {
  await unfold(page, 'Board size');
  await page.getByLabel('Rows', { exact: true }).click({ clickCount: 3 });
  await page.keyboard.type('12');
  await clickCell(page, 0, 0);
  await expectBoard(page, [...RICOCHET, ...Array(7).fill('.......')]);
});

test('a narrower board moves R inside, and Undo restores all', async ({ page }) => {
  await unfold(page, 'Board size');
  const columns = page.getByLabel('Columns', { exact: true });
  await columns.press('ArrowDown');
  await columns.press('ArrowUp');
  await expectBoard(page, ['...D.R.', '.D.G...', '....D..', 'D....D.', '..D....']);
  await button(page, 'Undo').click();
  await button(page, 'Undo').click();
  expect(await read(page, 'board')).toEqual(RICOCHET);
});

test('a new puzzle that is still being made gives way to a change of puzzle', async ({ page }) => {
  await tab(page, 'Solve it yourself').click();
  await page.getByLabel('Size').selectOption('100');
  await page.getByRole('combobox', { name: 'Level' }).selectOption('hard');
  await picker(page).click();
  await page.evaluate(() => {
    const buttons = [...document.querySelectorAll('button')];
    for (const name of ['New puzzle', 'Moving Block']) {
      buttons.find((it) => it.textContent.trim().startsWith(name)).click();
    }
  });
  await expect(picker(page)).toHaveText('Moving Block');
  await expect(page.getByRole('progressbar')).toHaveCount(0);
  expect(await read(page, 'board')).toEqual(BLOCK);
});

for (const delay of [0, 1500])
  test(`the address keeps the step, the single move and the open drawer over a reload of ${delay} ms`, async ({
    page,
    browser,
  }) => {
    await unfold(page, 'Distances');
    await unfold(page, 'More controls');
    await page.getByLabel('Step by').selectOption('move');
    await page.route('**/*', async (route) => {
      if (route.request().isNavigationRequest())
        await new Promise((done) => setTimeout(done, delay));
      await route.continue();
    });
    // More changes than the address takes at once, so that the last is written late: never, or
    // while the slow reload is under way with the address from before.
    await button(page, 'Step forward').evaluate(async (next) => {
      for (let tick = 0; tick < 33; tick++) {
        next.click();
        await new Promise((task) => setTimeout(task));
      }
    });
    const said = await sentence(page).textContent();
    await reload(page);
    const elsewhere = await browser.newPage();
    await open(elsewhere, page.url());
    for (const each of [page, elsewhere]) {
      expect(await read(each, 'step')).toBe(6);
      await expect(sentence(each)).toHaveText(said);
      await unfold(each, 'More controls');
      await expect(each.getByLabel('Step by')).toHaveValue('move');
      await expect(button(each, 'Distances')).toHaveAttribute('aria-expanded', 'true');
    }
    await elsewhere.close();
  });
