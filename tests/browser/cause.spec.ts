// The cause on the page, and the guide's figures of it.
import { sourceOf } from '../support/case-files.ts';
import { MAZES, SLIPS } from '../support/faulty-mazes.ts';
import { edit } from '../support/suspect-solutions.ts';
import { textsDrawn } from './figures.ts';
import { expect, test } from './fixtures.ts';
import { button, open, PHONE, pick, post, reload, tab, violations } from './helpers.ts';

const SLOW = { timeout: 90_000 };
const { javascript } = MAZES;
const slipped = (slip) => SLIPS[slip][2](javascript);
const result = (page) => page.locator('.check-result');
const editor = (page) => page.getByRole('textbox', { name: 'Your solution' });

async function check(page, site, source, puzzle = 'Game Map') {
  await open(page, site);
  await pick(page, puzzle);
  await tab(page, 'Check my code').click();
  await page.getByLabel('Seconds per board').fill('1');
  await editor(page).press('ControlOrMeta+A');
  await page.keyboard.insertText(source);
  await button(page, 'Find a counterexample').click();
  await expect(page.locator('.check-lines')).toBeVisible(SLOW);
}

test('the line to change is marked with its values, until the code changes', async ({
  page,
  site,
}) => {
  await check(page, site, slipped('a shared key'));
  const expectCause = async () => {
    await expect(result(page)).toContainText('line 18 gave it the key 2, which (1, 0) already had');
    await expect(result(page)).toContainText('seen.has(2) → true');
    await expect(page.locator('.line-cause')).toContainText('const key');
    await expect(page.locator('.line-cause')).toHaveAttribute(
      'data-values',
      'y = 0, n = 2, x = 2, key = 2',
    );
    await expect(page.locator('.line-wrong')).toContainText('seen.has');
  };
  await expectCause();
  expect(await violations(page)).toEqual([]);
  await reload(page);
  await expectCause();
  await button(page, 'line 18').click();
  await page.keyboard.insertText('const key = y * m + x;');
  await expect(page.locator('.line-cause, [data-values]')).toHaveCount(0);
  await button(page, 'Find a counterexample').click();
  await expect(result(page)).toContainText('No counterexample found', SLOW);
  await expect(page.locator('.check-lines')).toHaveCount(0);
});

test('late marking has counts on the board, a chart and a way to the guide', async ({
  page,
  site,
}) => {
  await check(page, site, slipped('a late mark'));
  const [, times] = /had been queued (\d+) times/.exec(await result(page).innerText());
  await expect(page.locator('.check-whose')).toContainText('how often a state has been queued');
  expect((await textsDrawn(page)).flat().map((it) => it.replace('×', ''))).toContain(times);
  await expect(
    page.getByRole('img', { name: /yours [\d,]+\+?, a right search \d+/ }),
  ).toBeVisible();
  const opened = page.waitForEvent('popup');
  await page.getByRole('link', { name: 'The guide shows the way' }).click();
  await expect((await opened).getByRole('heading', { name: 'Marking too late' })).toBeInViewport();
});

test('a test that read the wrong cell says which', async ({ page, site }) => {
  await check(page, site, edit(javascript.source, 'maps[y][x] == 0', 'maps[y][c] == 0'));
  await expect(page.locator('.check-test')).toContainText(/maps\[\d\]\[\d\] == 0 → (true|false)/);
  await expect(page.locator('.check-whose')).toContainText(
    'The test read the cells in dashed frames',
  );
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the editor scrolls to the line, and nothing is wider than the screen', async ({
    page,
    site,
  }) => {
    await check(page, site, slipped('a shared key') + '// more\n'.repeat(40));
    const [line, box] = await Promise.all(
      ['.line-cause', '.cm-scroller'].map((it) => page.locator(it).boundingBox()),
    );
    expect(line.y).toBeGreaterThanOrEqual(box.y);
    expect(line.y + line.height).toBeLessThanOrEqual(box.y + box.height);
    expect(
      await page.evaluate(() => document.documentElement.scrollWidth - innerWidth),
    ).toBeLessThanOrEqual(0);
  });
});

test('Python on the page has its cause, in Korean too @slow', async ({ page, site }) => {
  await check(page, site, sourceOf('block-bad-turn.py'), 'Moving Block');
  await expect(result(page)).toContainText(/Line 14 computed .*, and line 29 queued it/);
  await button(page, '한국어').click();
  await expect(result(page)).toContainText(/14번째 줄이 .* 29번째 줄이 큐에 넣었습니다/);
});

test('a figure plays its run, and marks the running line of its listing', async ({
  page,
  site,
}) => {
  await page.goto(`${site}guide/en.html#ambiguous_key`);
  const figure = page.locator('#ambiguous_key ~ figure bfs-figure').first();
  const running = figure.locator('[aria-current=true]');
  await expect(figure.locator('.sentence')).toContainText('never queued (0, 2)');
  await expect(running).toContainText('not in seen');
  await figure.getByRole('button', { name: 'Step back' }).click();
  await expect(running).toHaveText([/popleft/, /append/]);
});

test('a listing stays text, and a damaged run is complained of', async ({ page, site }) => {
  await page.goto(`${site}guide/en.html`);
  const run = await page.locator('#no_return ~ figure bfs-figure').first().getAttribute('run');
  const figure = (text) =>
    `<div data-bfs-figure data-puzzle="maze" data-board="1101/1101" data-run="${text}"><pre data-first-line="3">&lt;img src=x onerror=alert(1)&gt;</pre></div>`;
  await post(page, figure(run) + figure(run.slice(0, -5)), 'bfs-figure');
  await expect(page.locator('.listing [data-line="3"]')).toHaveText('<img src=x onerror=alert(1)>');
  await expect(page.locator('img')).toHaveCount(0);
  await expect(page.getByRole('alert')).toContainText('run');
});
