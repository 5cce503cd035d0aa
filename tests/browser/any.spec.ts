// The page for a problem that we do not know, and its figures.
import { readFileSync } from 'node:fs';
import { anyFile } from '../support/any.ts';
import { runCheck } from '../support/run-check.ts';
import { edit } from '../support/suspect-solutions.ts';
import {
  asReader,
  choose,
  dialog,
  downloaded,
  hostSite,
  madeText,
  PUBLIC,
  share,
} from './figures.ts';
import { expect, test } from './fixtures.ts';
import {
  button,
  open,
  PHONE,
  paste,
  pick,
  picker,
  post,
  read,
  sentence,
  TAGS,
  violations,
} from './helpers.ts';

const SLOW = { timeout: 90_000 };
const regions = anyFile('regions.js');
const frozen = (name) => JSON.parse(readFileSync(`tests/frozen/${name}.json`, 'utf8'));
const result = (page) => page.locator('.check-result');
const examples = (page) => page.locator('#examples');
const editor = (page, name = 'Your solution') => page.getByRole('textbox', { name, exact: true });
const boards = (page) => page.locator('bfs-lettered');
const rowsOf = (page) =>
  boards(page)
    .first()
    .evaluate((it) => it.board.join('/'));

async function bring(page, site, source, text = anyFile('regions.txt')) {
  await page.goto(`${site}any.html`);
  await examples(page).waitFor();
  await paste(page, text);
  await paste(page, source);
}

async function watch(page, site, source = regions, text = undefined) {
  await bring(page, site, source, text);
  await button(page, 'Watch my code').click();
  await expect(result(page)).toBeVisible(SLOW);
}

async function pressCell(page, row, col, how = 'click') {
  const board = boards(page).first().locator('[part=board]');
  const side = (await board.boundingBox()).width / (await rowsOf(page)).split('/')[0].length;
  await board[how]({ position: { x: (col + 0.5) * side, y: (row + 0.5) * side } });
}

test('the header leads there and back', async ({ page, site }) => {
  await open(page, site);
  await pick(page, 'Another problem');
  await expect(examples(page)).toBeVisible();
  await pick(page, 'Game Map');
  await expect(picker(page)).toHaveText('Game Map');
  expect(page.url()).not.toContain('?');
});

test('two pastes show the grid, and nothing runs until it is asked to', async ({ page, site }) => {
  await bring(page, site, regions);
  await expect(page.getByText('“grid” is the grid, of “0” “1”.')).toBeVisible();
  expect(await rowsOf(page)).toBe('1100/1001/0011');
  await expect(page.locator('iframe')).toHaveCount(0);
  await button(page, 'Watch my code').click();
  await expect(result(page)).toContainText('The expected answer on example 1', SLOW);
  await boards(page).evaluate((it) => Object.assign(it, { step: 4 }) && undefined);
  await expect(boards(page).locator('.sentence')).toContainText('Line 10 takes (1, 3)');
  await expect(page.locator('.line-running').first()).toContainText('queue.shift()');
  expect(await violations(page)).toEqual([]);
});

test('the queue shows each entry’s other numbers', async ({ page, site }) => {
  await watch(page, site, anyFile('breaks.js'), anyFile('breaks.txt'));
  await boards(page).evaluate((it) => Object.assign(it, { step: 1 }) && undefined);
  await expect(boards(page).locator('.chip').first()).toHaveText('(0, 1) count 1 [1]');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('painting runs it again, is undone, and outlasts a reload', async ({ page, site }) => {
    await watch(page, site);
    await page.getByRole('group', { name: 'Paint with' }).getByRole('button', { name: '1' }).tap();
    await pressCell(page, 2, 1, 'tap');
    await pressCell(page, 2, 0, 'tap');
    await expect(result(page)).toContainText('yours 1');
    await button(page, 'Undo').tap();
    await expect(result(page)).toContainText('yours 2');
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    await page.reload();
    await expect.poll(() => rowsOf(page)).toBe('1100/1001/0111');
  });
});

test('two solutions that differ are played side by side', async ({ page, site }) => {
  await bring(page, site, edit(regions, ', [-1, 0]]', ']'));
  await paste(page, regions);
  await button(page, 'Compare').click();
  await expect(result(page)).toContainText('These differ', SLOW);
  await expect(result(page)).not.toContainText(/wrong/i);
  await expect(boards(page)).toHaveCount(2);
  await button(page, 'Play both').click();
  for (const at of [0, 1])
    await expect(boards(page).nth(at).locator('.sentence')).toContainText('takes');
  await editor(page).press('Enter');
  await expect(page.getByText('This result is for earlier code')).toBeVisible();
});

test('a limit that is changed holds for our own grids', async ({ page, site }) => {
  await bring(page, site, edit(regions, ', [-1, 0]]', ']'));
  await paste(page, regions);
  await page.getByText('Correct it, or change the limits').click();
  await page.getByLabel('square').check();
  await page.getByLabel('shortest side').fill('5');
  await button(page, 'Compare').click();
  await expect(result(page)).toContainText('this 5×5 input', SLOW);
});

test('Python runs in the sandbox with LeetCode’s imports @slow', async ({ page, site }) => {
  await watch(page, site, anyFile('regions.py'));
  await expect(result(page)).toContainText('yours 2, expected 2');
  await expect(page.getByText('Entries read as: column, row; from 0.')).toBeVisible();
});

test('a compiled language waits for its trip, and can be given up', async ({ page, site }) => {
  await bring(page, site, anyFile('regions.java'));
  await button(page, 'Watch my code').click();
  await page.getByLabel('Its output').fill('Accepted');
  await expect(page.getByRole('alert')).toContainText('There is no output of the test program');
  await button(page, 'Cancel').click();
  await expect(page.getByLabel('Its output')).toBeHidden();
});

test('bad input is named, and both pastes stay', async ({ page, site }) => {
  await bring(
    page,
    site,
    'import sys\nn = int(sys.stdin.readline())\nprint(n)',
    'Input: grid = [[1,0]',
  );
  await expect(page.getByRole('alert')).toContainText('has no end');
  await examples(page).fill('Input: grid = [[1,0]]');
  await button(page, 'Check').click();
  await expect(result(page)).toContainText('standard input');
  await page.reload();
  await expect(examples(page)).toHaveValue('Input: grid = [[1,0]]');
  await expect(editor(page)).toContainText('sys.stdin');
});

test('named problems come back, and two tabs keep each other’s work', async ({ page, site }) => {
  await bring(page, site, regions);
  await editor(page, 'Name').fill('<b>regions</b>');
  const other = await page.context().newPage();
  await other.goto(`${site}any.html`);
  await button(other, 'New').click();
  await editor(other, 'Name').fill('breaks');
  await examples(other).fill(anyFile('breaks.txt'));
  await examples(page).fill('Input: grid = [["1"]]');
  await button(other, 'Delete').click();
  await expect(examples(other)).toHaveValue('Input: grid = [["1"]]');
  await button(other, 'Bring back the deleted problem').click();
  await page.reload();
  await expect(editor(page)).toContainText('countRegions');
  await page.getByRole('combobox', { name: 'Problem' }).selectOption({ label: 'breaks' });
  await expect(examples(page)).toHaveValue(anyFile('breaks.txt'));
  await expect(editor(page)).not.toContainText('countRegions');
});

test('a problem that was stored in version 1 opens whole', async ({ page, site }) => {
  await page.addInitScript(
    (stored) => Object.assign(localStorage, stored) && undefined,
    frozen('problems-v1'),
  );
  await page.goto(`${site}any.html`);
  await expect(editor(page, 'Name')).toHaveValue('Walls');
  await expect(editor(page)).toHaveText('const solution = () => 1;');
  await expect(editor(page, 'The other solution')).toHaveText('def solution(grid): pass');
  await expect(page.getByText('longest side 7')).toBeVisible();
  await expect(page.getByLabel('A list in another order')).toBeChecked();
  expect(await rowsOf(page)).toBe('11/10');
});

test('a figure is shared as a snippet, a link, a frame and a picture', async ({
  page,
  context,
}) => {
  await hostSite(context);
  await watch(page, PUBLIC, anyFile('breaks.js'), anyFile('breaks.txt'));
  await boards(page).evaluate((it) => Object.assign(it, { step: 2 }) && undefined);
  const onPage = await boards(page).locator('.sentence').innerText();
  const said = onPage.replace('Line 6', 'This solver');
  await share(page, 'Plain HTML');
  const snippet = await madeText(page);
  await expect(button(page, 'A whole post')).toHaveCount(0);
  expect(snippet).not.toContain('queue.shift');
  await asReader(page, snippet, (reader) => expect(sentence(reader)).toHaveText(said));
  await choose(page, 'Format', 'iframe');
  await expect(dialog(page).frameLocator('iframe').locator('.sentence')).toHaveText(said);
  await choose(page, 'Format', 'svg');
  expect(`${await downloaded(page)}`).toContain('>#<');
  for (const format of ['gif', 'filmstrip']) {
    await choose(page, 'Format', format);
    expect((await downloaded(page)).length).toBeGreaterThan(1000);
  }
  await choose(page, 'Format', 'link');
  const reader = await context.newPage();
  await reader.goto(await madeText(page));
  await expect(sentence(reader)).toHaveText(said);
});

for (const tag of TAGS) {
  test(`a figure and a link of version 1 play in <${tag}>`, async ({ page, site }) => {
    const { board, run, link, step, said } = frozen('lettered-v1');
    await post(
      page,
      `<${tag} puzzle="any" board="${board}" run="${run}" step="${step}"></${tag}>`,
      tag,
    );
    await expect(sentence(page)).toHaveText(said);
    expect((await read(page, 'board')).join('/')).toBe(board);
    await page.goto(site + link);
    await expect(sentence(page)).toHaveText(said);
  });
}

test('the command writes a replay that plays by itself', async ({ page }) => {
  const file = test.info().outputPath('replay.html');
  await runCheck('a.js', regions, 'any', {
    command: 'replay',
    board: anyFile('regions.txt'),
    args: ['-o', file],
  });
  await open(page, `file://${file}`);
  await expect(sentence(page)).toHaveText('Line 7 begins the search at (0, 0).');
});
