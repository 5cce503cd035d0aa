import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { createRequire } from 'node:module';
import {
  edit,
  RICOCHET_JS,
  RICOCHET_PY,
  RIGHT,
  RIGHT_PYTHON,
  TOO_SLOW,
  WRAPPING_PYTHON,
  WRONG,
} from '../support/suspect-solutions.ts';
import { expect, test } from './fixtures.ts';
import { PUZZLES, pick, picker } from './helpers.ts';

const SLOW = { timeout: 90_000 };

const result = (page) => page.locator('.check-result');
const editor = (page) => page.getByRole('textbox', { name: 'Your solution' });
const openTab = (page) => page.getByRole('tab', { name: 'Check my code' }).click();

async function open(page, site) {
  await page.goto(site);
  await openTab(page);
}

async function check(page, { source, puzzle = 'ricochet' }) {
  await pick(page, PUZZLES[puzzle]);
  await expect(picker(page)).toContainText(PUZZLES[puzzle]);
  await editor(page).press('ControlOrMeta+A');
  await page.keyboard.insertText(source);
  await page.getByRole('button', { name: 'Find a counterexample' }).click();
}

test('nothing of the checker is loaded until it is opened, nor Python until it is needed', async ({
  page,
  site,
}) => {
  const requested = [];
  page.on(
    'request',
    (request) => request.url().startsWith(site) && requested.push(request.url().slice(site.length)),
  );
  const hasEditor = () =>
    requested.some(
      (file) =>
        file.endsWith('.js') && readFileSync(`dist/site/${file}`, 'utf8').includes('cm-editor'),
    );
  await page.goto(site, { waitUntil: 'networkidle' });
  expect(hasEditor()).toBe(false);
  await openTab(page);
  await check(page, WRONG['unreachable gives 0']);
  await expect(result(page)).toContainText('yours 0, right -1');
  expect(hasEditor()).toBe(true);
  expect(requested.join()).not.toContain('pyodide');
});

test('a failure is shown on the board, and its case can be copied', async ({
  page,
  context,
  site,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await open(page, site);
  await check(page, WRONG['the swept corner is not checked']);
  await expect(result(page)).toContainText('does not check the swept corner');
  const answers = await result(page).locator('.check-answers').innerText();
  const element = page.locator('bfs-puzzle').first();
  await page.getByRole('button', { name: 'Copy board' }).click();
  const copied = JSON.parse(await page.evaluate(() => navigator.clipboard.readText()));
  const { board, answer } = await element.evaluate(({ board, answer }) => ({ board, answer }));
  expect(copied.map((row) => row.join(''))).toEqual(board);
  expect(answers).toContain(`right ${answer}`);
});

test('wrong solutions of every kind are caught @slow', async ({ page, site }) => {
  test.slow();
  await open(page, site);
  for (const wrong of Object.values(WRONG)) {
    await check(page, wrong);
    await expect(page.locator('.check-failed')).toBeVisible(SLOW);
    // The wrong step is told under the board, and only there.
    const diagnosis = page.locator('.check-failed, .sentence');
    const hasText = wrong.says ?? /Wrong answer|Runtime error/;
    await expect(diagnosis.filter({ hasText })).toHaveCount(1, SLOW);
  }
  await page.getByLabel('Seconds per board').fill('0.5');
  for (const slow of Object.values(TOO_SLOW)) {
    await check(page, slow);
    await expect(result(page)).toContainText('Too slow', SLOW);
  }
});

test('right solutions of every style are not accused @slow', async ({ page, site }) => {
  await open(page, site);
  for (const right of Object.values(RIGHT)) {
    await check(page, right);
    await expect(result(page)).toContainText('boards agreed', SLOW);
  }
});

test('Python is recognised, and runs with fresh globals @slow', async ({ page, site }) => {
  await open(page, site);
  await check(page, { source: RIGHT_PYTHON });
  await expect(result(page)).toContainText('boards agreed', SLOW);
  await check(page, { source: WRAPPING_PYTHON });
  await expect(result(page)).toContainText(/Line 14: IndexError.*index -1 wrap/s, SLOW);
  await page.getByLabel('Seconds per board').fill('0.5');
  await check(page, { source: 'def solution(board):\n    while True: print(board)' });
  await expect(result(page)).toContainText(/Too slow.*flood of output/s, SLOW);
});

test('code that cannot give an answer gets a clear message @slow', async ({ page, site }) => {
  await open(page, site);
  for (const [source, message] of [
    [' ', 'Paste a solution first'],
    ['function solution(board) {\n  return (;\n}', 'Syntax error. Line 2'],
    ['function answer(board) {}', 'no function named solution'],
    [
      'function solution(board) {\n\n  throw new Error("<b>no</b>");\n}',
      'Line 3: Error: <b>no</b>',
    ],
    ['function solution(board) { return "7"; }', 'yours "7"'],
    ['def solution(board):\n    return 1 +', 'Syntax error. Line 2'],
  ]) {
    await check(page, { source });
    await expect(result(page)).toContainText(message, SLOW);
  }
  await page.getByLabel('Seconds per board').fill('0.5');
  await check(page, { source: 'function solution(board) { for (;;) console.log(board); }' });
  await expect(result(page)).toContainText(/Too slow.*flood of output/s, SLOW);
  await editor(page).fill('class Solution { public int solution(String[] b) { return 0; } }');
  await expect(page.getByRole('button', { name: 'Copy the test program' })).toBeVisible();
});

test('a run can be cancelled, and the code survives a reload without running', async ({
  page,
  site,
}) => {
  await open(page, site);
  await page.getByLabel('Seconds per board').fill('3600');
  await check(page, { source: 'function solution() { for (;;); } // mine' });
  await expect(page.getByRole('progressbar', { name: /board 1 of/ })).toBeVisible();
  await expect.poll(() => page.workers()).toHaveLength(1);
  await page.getByRole('button', { name: 'Cancel' }).click();
  await expect(page.getByText('Cancelled.')).toBeVisible();
  await expect.poll(() => page.workers()).toHaveLength(0);
  await page.reload();
  await openTab(page);
  await expect(editor(page)).toContainText('// mine');
  await expect(page.getByRole('button', { name: 'Find a counterexample' })).toBeVisible();
});

test.describe('with errors on purpose', () => {
  test.use({ expectedErrors: [/Content Security Policy|404/] });

  test('the sandbox reaches no server, no storage and no page @slow', async ({ page, site }) => {
    const requests = [];
    const server = createServer((request, response) => {
      requests.push(request.url);
      response.writeHead(200, { 'access-control-allow-origin': '*' }).end();
    }).listen(0, '127.0.0.1');
    await once(server, 'listening');
    const mock = `http://127.0.0.1:${server.address().port}`;
    await open(page, site);
    const tries = `
      const mock = '${mock}', refused = [];
      fetch(mock + '/fetch', { mode: 'no-cors' });
      import(mock + '/import');
      for (const [name, use] of Object.entries({
        socket: () => new WebSocket(mock.replace('http', 'ws')),
        events: () => new EventSource(mock + '/events'),
        xhr() { const request = new XMLHttpRequest(); request.open('GET', mock + '/xhr', false); request.send(); },
        indexedDB: () => indexedDB.open('x'),
        localStorage: () => localStorage.length,
        document: () => document.title,
      })) try { use(); } catch { refused.push(name); }`;
    await check(page, {
      source: `function solution() { ${tries}\n throw origin + ' refuses ' + refused; }`,
    });
    await expect(result(page)).toContainText(
      /null refuses .*xhr,indexedDB,localStorage,document/,
      SLOW,
    );
    await check(page, {
      source: `import js\ndef solution(board):\n    r = js.XMLHttpRequest.new()\n    r.open('GET', '${mock}/python', False)\n    r.send()`,
    });
    await expect(result(page)).toContainText('Line 5', SLOW);
    // The page itself does reach the server, so its silence so far means something.
    await page.evaluate((url) => fetch(url), `${mock}/page`);
    server.closeAllConnections();
    server.close();
    expect(requests).toEqual(['/page']);
  });

  test('without Pyodide the page says how to add it', async ({ page, site }) => {
    await page.route('**/pyodide/*', (route) => route.fulfill({ status: 404 }));
    await open(page, site);
    await check(page, { source: RICOCHET_PY });
    await expect(result(page)).toContainText('npm install pyodide');
  });
});

test('another language gets boards that say what they test, and its answers name a mistake', async ({
  page,
  site,
}) => {
  await open(page, site);
  await page.locator('.cm-content').fill('func solution(_ board: [String]) -> Int { return 0 }');
  const items = page.locator('.check-by-hand ol > li');
  await expect(items.nth(1)).toContainText(/It can catch a solver .*G is treated as an obstacle/);
  await items.nth(3).getByRole('button', { name: 'Show' }).click();
  const answer = await page
    .locator('bfs-puzzle')
    .first()
    .evaluate((element) => element.answer);
  await expect(items.nth(3)).toContainText(`6×6, answer ${answer}`);
  await items.nth(3).getByLabel('Your answer').fill(`${answer}`);
  await expect(page.locator('.check-suspects')).toContainText('wrong on none');
  await items.nth(3).getByLabel('Your answer').fill('');
  await items.nth(0).getByLabel('Your answer').fill('1');
  await expect(page.locator('.check-suspects')).toContainText('sliding over G');
});

for (const colorScheme of ['light', 'dark'] as const) {
  test(`axe finds no violation in the ${colorScheme} theme @slow`, async ({ page, site }) => {
    await page.emulateMedia({ colorScheme });
    await open(page, site);
    await check(page, { source: edit(RICOCHET_JS, 'return -1', "console.log('none'); // stuck") });
    await expect(page.locator('.check-case')).toContainText('What it printed');
    const summaries = page.locator('.check summary');
    await expect(summaries).toHaveCount(2);
    for (const summary of await summaries.all()) await summary.click();
    await expect(page.locator('.check details[open]')).toHaveCount(2);
    await page.addScriptTag({ path: createRequire(import.meta.url).resolve('axe-core') });
    expect(await page.evaluate(async () => (await axe.run('.check')).violations)).toEqual([]);
  });
}
