import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import {
  BLOCK_JS,
  edit,
  MAZE_JS,
  RICOCHET_JS,
  RICOCHET_PY,
  WRONG,
} from '../support/suspect-solutions.ts';
import { expect, test } from './fixtures.ts';
import {
  board,
  button,
  clickCell,
  clipboard,
  open,
  paste,
  pick,
  read,
  sentence,
  tab,
  violations,
  write,
} from './helpers.ts';

const SLOW = { timeout: 90_000 };
const UNSWEPT = WRONG['the swept corner is not checked'].source;

const result = (page) => page.locator('.check-result');
const editor = (page) => page.getByRole('textbox', { name: 'Your solution' });

async function start(page, site, puzzle, source) {
  await open(page, site);
  await pick(page, puzzle);
  await tab(page, 'Check my code').click();
  await editor(page).waitFor();
  await paste(page, source);
}

test('a wrong answer opens on its first wrong step, which a link carries without the code', async ({
  page,
  site,
  browser,
}) => {
  await start(page, site, 'Moving Block', UNSWEPT);
  await button(page, 'Find a counterexample').dblclick();
  await expect(sentence(page)).toContainText(/line 22 put .* that turn sweeps the wall/);
  await expect(page.locator('.line-wrong')).toContainText('queue.push');
  await expect(page.locator('.differs').first()).toBeVisible();
  expect(await violations(page)).toEqual([]);
  const [said, step] = [await sentence(page).innerText(), await read(page, 'step')];
  await button(page, 'Step forward').click();
  await expect(page.locator('.line-wrong')).toHaveCount(0);
  await button(page, 'Go to the first wrong step').click();
  await expect.poll(() => page.url()).toContain(`step=${step}&`);

  const visitor = await browser.newPage();
  await open(visitor, page.url());
  await expect(sentence(visitor)).toHaveText(said);
  await expect(visitor).toHaveURL(/replay\.html/);
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await button(page, 'Copy link to this replay').click();
  await visitor.goto('about:blank');
  await visitor.goto(await clipboard(page));
  await expect(sentence(visitor)).toHaveText(said.replace('line 22', 'this solver'));
  await visitor.close();

  await tab(page, 'Draw and watch').click();
  await expect(sentence(page)).not.toContainText(/line/i);
  await expect.poll(() => page.url()).not.toContain('run=');
});

test('a replay comes back with its verdict, and never stays on another board', async ({
  page,
  site,
}) => {
  await start(page, site, 'Moving Block', UNSWEPT);
  await button(page, 'Find a counterexample').click();
  await expect(sentence(page)).toContainText('line 22');
  await pick(page, 'Game Map');
  await pick(page, 'Moving Block');
  await expect(page.locator('.line-wrong')).toBeVisible();
  await page.reload();
  await expect(sentence(page)).toContainText('line 22');
  await clickCell(page, 4, 0);
  await expect(sentence(page)).not.toContainText(/line/i);
  await expect(button(page, 'Show the right search')).toHaveCount(0);
});

test('a right solution plays on any board, and again after an edit of it', async ({
  page,
  site,
}) => {
  await start(page, site, 'Game Map', MAZE_JS);
  await button(page, 'Watch my code').click();
  await expect(result(page)).toContainText('yours 11, right 11');
  await expect(page.locator('.check-roles')).toContainText('row, column, count; from 0');
  await write(page, { step: 1 });
  await expect(sentence(page)).toHaveText('Line 7 takes (0, 0), at count 1, and queues 1 state.');
  await expect(page.locator('.line-running')).toHaveText([/shift/, /push/]);
  await clickCell(page, 3, 3);
  await expect(result(page)).toContainText('yours 9, right 9');
  await button(page, 'Show the right search').click();
  await expect(sentence(page)).not.toContainText('Line');
});

test('the reading can be corrected', async ({ page, site }) => {
  await start(page, site, 'Game Map', MAZE_JS);
  await button(page, 'Watch my code').click();
  await page.locator('.check-roles summary').click();
  await page.getByLabel('Number 1').selectOption('col');
  await expect(page.locator('.check-roles')).toContainText('cannot be read that way');
  await page.getByLabel('Number 2').selectOption('row');
  await expect(page.locator('.check-roles summary')).toContainText('column, row, count');
});

test('one key checks again, the last counterexample first', async ({ page, site }) => {
  await start(page, site, 'Ricochet Robot', WRONG['sliding over G arrives'].source);
  await editor(page).press('ControlOrMeta+Enter');
  await expect(result(page)).toContainText('Wrong answer');
  const rows = await read(page, 'board');
  await editor(page).press('ControlOrMeta+A');
  // It is wrong on that board alone, which a fresh search does not come to.
  await page.keyboard.insertText(
    edit(RICOCHET_JS, 'const n =', `if ("${rows}" === board.join()) return 99; const n =`),
  );
  await expect(page.locator('.check-is-old')).toBeVisible();
  await editor(page).press('ControlOrMeta+Enter');
  await expect(result(page)).toContainText('yours 99');
});

test('a solution of another puzzle is named, and taken there', async ({ page, site }) => {
  await start(page, site, 'Ricochet Robot', edit(BLOCK_JS, 'board[r][c] === 0', '!board[r][c]'));
  await button(page, 'Find a counterexample').click();
  await button(page, 'Check it as Moving Block').click();
  await expect(result(page)).toContainText('boards agreed', SLOW);
});

test('on a phone the verdict and the board are seen together', async ({ page, site }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await start(page, site, 'Moving Block', UNSWEPT);
  await button(page, 'Find a counterexample').click();
  await expect(sentence(page)).toContainText('sweeps the wall');
  for (const part of [result(page), board(page)])
    await expect(part).toBeInViewport({ ratio: 0.99 });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});

test.describe('Python', () => {
  test.use({ expectedErrors: [/Pyodide|fatal error|call stack/] });

  test('is replayed, and our own limits are named as ours @slow', async ({ page, site }) => {
    test.slow();
    const again = async (source) => {
      await editor(page).press('ControlOrMeta+A');
      await page.keyboard.insertText(source);
      await editor(page).press('ControlOrMeta+Enter');
    };
    await start(page, site, 'Ricochet Robot', edit(RICOCHET_PY, '(y, x) not in seen', 'True'));
    await button(page, 'Find a counterexample').click();
    await expect(result(page)).toContainText(/Too slow.*nothing tests the marks/s, SLOW);
    await again(
      'import threading\ndef solution(board):\n    threading.Thread(target=print).start()',
    );
    await expect(result(page)).toContainText('The limit is ours', SLOW);
    await again(readFileSync('tests/cases/solutions/ricochet-right-deep-recursion.py', 'utf8'));
    await expect(page.locator('.check-unsure')).toContainText('the stack that we have here', SLOW);
  });
});

test('-o writes a replay that needs nothing else, in which code stays text', async ({
  page,
}, info) => {
  const [source, file] = [info.outputPath('solution.js'), info.outputPath('replay.html')];
  writeFileSync(
    source,
    `${edit(MAZE_JS, '[[0, 0, 1]]', '[[0, 0, 0]]')}\n// </script><img id="injected"><!--`,
  );
  expect(() =>
    execFileSync(process.execPath, [
      'dist/cli.js',
      'replay',
      source,
      '--puzzle',
      'maze',
      '-o',
      file,
    ]),
  ).toThrow();
  await open(page, pathToFileURL(file).href);
  await expect(sentence(page)).toHaveText(
    'The search is right on this board, but line 8 did not return 11. It returned 10, one too few. Line 4 begins the count at 0, and this problem counts from 1.',
  );
  await expect(page.locator('.line-wrong')).toContainText('return count');
  await expect(page.locator('.line').last()).toContainText('<img id="injected">');
  expect(await violations(page)).toEqual([]);
});
