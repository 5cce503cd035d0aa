// The three verdicts on the page, and what stays with them.
import { readFileSync } from 'node:fs';
import { sourceOf } from '../support/case-files.ts';
import { edit, LEVER_JS, MAZE_JS, RICOCHET_PY } from '../support/suspect-solutions.ts';
import {
  choose,
  dialog,
  madeText,
  PUBLIC,
  preview,
  share,
  siteField,
  textsDrawn,
} from './figures.ts';
import { expect, test } from './fixtures.ts';
import {
  button,
  clickCell,
  open,
  PHONE,
  pick,
  post,
  reload,
  sentence,
  tab,
  violations,
  write,
} from './helpers.ts';

const SLOW = { timeout: 90_000 };
const DRIFTING = edit(MAZE_JS, 'const [r, c, count]', 'let [r, c, count]', 'count + 1', '++count');

const result = (page) => page.locator('.check-result');
const whose = (page) => page.locator('.check-whose');
const editor = (page) => page.getByRole('textbox', { name: 'Your solution' });

async function type(page, source) {
  await editor(page).press('ControlOrMeta+A');
  await page.keyboard.insertText(source);
}

async function start(page, site, puzzle, source, press = 'Find a counterexample') {
  await open(page, site);
  await pick(page, puzzle);
  await tab(page, 'Check my code').click();
  await type(page, source);
  if (press) await button(page, press).click();
}

test.describe('with a stack that overflows', () => {
  test.use({ expectedErrors: [/call stack/] });

  test('boards that our stack cannot take make no pass @slow', async ({ page, site }) => {
    await start(page, site, 'Game Map', sourceOf('maze-recursive-cap.js'));
    await expect(page.locator('.check-unsure, .check-failed')).toBeVisible(SLOW);
    await expect(result(page)).not.toContainText('not the judge');
    expect(await violations(page)).toEqual([]);
  });

  test('a wrong answer is not shrunk to an overflow of ours @slow', async ({ page, site }) => {
    await start(page, site, 'Game Map', sourceOf('maze-recursive-infinity.js'));
    await expect(result(page)).toContainText('Wrong answer', SLOW);
  });
});

test('syntax that the judge may lack is amber @slow', async ({ page, site }) => {
  const matching = `${RICOCHET_PY}\ndef name(x):\n    match x:\n        case _:\n            return x\n`;
  await start(page, site, 'Ricochet Robot', matching);
  await expect(page.locator('.check-unsure')).toContainText('uses match', SLOW);
});

test('a queue that grows without end runs out of memory, and the tab lives', async ({
  page,
  site,
}) => {
  await start(
    page,
    site,
    'Game Map',
    'function solution() { for (const q = []; ; ) q.push([1]); }',
  );
  await expect(result(page)).toContainText('Out of memory', SLOW);
});

test('the numbers under This code are those that the code held', async ({ page, site }) => {
  await start(page, site, 'Game Map', DRIFTING, null);
  await write(page, { board: '111/111/111' });
  await type(page, edit(DRIFTING, '++count', 'count + 3'));
  await button(page, 'Watch my code').click();
  await expect(sentence(page)).toContainText('with the count 4. It is one move from (0, 0)');
  await expect(whose(page)).toContainText('The numbers are its own counts');
  await expect(page.locator('.check table').first().locator('td').last()).toContainText('13');
  await write(page, { step: 9 });
  expect((await textsDrawn(page)).flat()).toEqual(expect.arrayContaining(['4', '7', '10', '13']));
});

test('where the entries hold no count, the numbers are called depths', async ({ page, site }) => {
  const source = readFileSync('tests/solutions/maze/recursion-by-level.js', 'utf8');
  await start(page, site, 'Game Map', source, 'Watch my code');
  await expect(whose(page)).toContainText('The numbers are depths');
  await type(
    page,
    edit(source, 'function solution(', 'const solution = (it) => right(it) + 1;\nfunction right('),
  );
  await button(page, 'Watch my code').click();
  await expect(page.locator('.check')).toContainText('This code’s depths');
});

test('a verdict is back after a reload, beside its code and as the user’s own', async ({
  page,
  site,
}) => {
  await start(page, site, 'Game Map', DRIFTING);
  await expect(page.locator('.check-failed')).toContainText('so that should be');
  const said = await result(page).innerText();
  await reload(page);
  await expect(result(page)).toHaveText(said, { useInnerText: true });
  await expect(whose(page)).toContainText('Your code’s search');
  await expect(page.locator('.line-wrong')).toContainText('++count');
  await type(page, MAZE_JS);
  await reload(page);
  await expect(page.locator('.check-is-old')).toBeVisible();
});

test('a stored verdict of version 1 opens whole', async ({ page, site }) => {
  const { localStorage: stored, says } = JSON.parse(
    readFileSync('tests/frozen/result-v1.json', 'utf8'),
  );
  await page.addInitScript((all) => Object.assign(localStorage, all), stored);
  await open(page, site);
  await pick(page, 'Game Map');
  await tab(page, 'Check my code').click();
  await expect(page.locator('.check-failed')).toContainText(says);
  await button(page, 'Show on the board').click();
  await expect(sentence(page)).toHaveText(says);
});

test('under a verdict that the page cannot run again, it says whose search plays', async ({
  page,
  site,
}) => {
  await start(page, site, 'Game Map', DRIFTING);
  await expect(whose(page)).toContainText('Your code’s search');
  await page.getByLabel('Language').last().selectOption('java');
  await clickCell(page, 0, 1);
  await expect(whose(page)).toHaveText('The board shows the right search, and not your code’s.');
});

test('Swift is named as a language that cannot be run, and no old verdict stays', async ({
  page,
  site,
}) => {
  await start(page, site, 'Game Map', DRIFTING);
  await result(page).waitFor();
  await type(page, 'import Foundation\nfunc solution(_ maps: [[Int]]) -> Int { return 0 }');
  await expect(page.locator('.check')).toContainText('This language cannot be run here');
  await expect(result(page)).toHaveCount(0);
});

for (const press of ['Find a counterexample', 'Watch my code']) {
  test(`“${press}” recognises wrong code for another problem`, async ({ page, site }) => {
    await start(page, site, 'Ricochet Robot', edit(LEVER_JS, 'depth + 1', 'depth + 2'), press);
    await expect(result(page)).toContainText('This looks like Maze Escape');
    await button(page, 'Check it as Maze Escape').click();
    await expect(page.locator('.check-failed')).toContainText('Wrong answer');
  });
}

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the pass of mended code comes into view', async ({ page, site }) => {
    await start(page, site, 'Game Map', DRIFTING);
    await page.locator('.check-failed').waitFor();
    await type(page, MAZE_JS);
    await button(page, 'Find a counterexample').click();
    await expect(page.locator('.check-agreed')).toBeInViewport({ ratio: 0.99, ...SLOW });
    await expect(sentence(page)).not.toContainText('should be');
  });
});

async function numbersOf(page, snippet) {
  await post(page, snippet.replace(/<script.*/s, ''), 'bfs-figure');
  const [theirs] = await textsDrawn(page);
  return theirs.filter((it) => /^\d+$/.test(it)).map(Number);
}

test('a figure of two searches shows the whole route that the answer adds up', async ({
  page,
  site,
}) => {
  await start(
    page,
    site,
    'Maze Escape',
    edit(LEVER_JS, "=== 'X'", "=== 'X' || maps[y][x] === 'S'"),
    null,
  );
  await write(page, { board: 'ESOOL/OXXXO/OOOOO/XXXXX/XXXXX' });
  await button(page, 'Watch my code').click();
  await expect(result(page)).toContainText('yours 11');
  await share(page, 'Plain HTML', 'inline');
  await choose(page, 'View', 'compare');
  await expect(preview(page)).toContainText('Wrong: 11');
  const reader = await page.context().newPage();
  expect(await numbersOf(reader, await madeText(page))).toEqual(
    expect.arrayContaining([1, 2, 3, 11]),
  );
});

for (const puzzle of ['Ricochet Robot', 'Moving Block', 'Game Map', 'Maze Escape']) {
  test(`each usual mistake of ${puzzle} shows how its answer arose @slow`, async ({
    page,
    site,
  }) => {
    await open(page, site);
    await pick(page, puzzle);
    await share(page, 'Plain HTML', 'inline');
    await choose(page, 'View', 'compare');
    const options = dialog(page).getByRole('combobox', { name: 'Mistake' }).locator('option');
    const reader = await page.context().newPage();
    for (const mistake of await options.evaluateAll((all) => all.map(({ value }) => value))) {
      await choose(page, 'Mistake', mistake);
      const snippet = await madeText(page);
      const numbers = await numbersOf(reader, snippet);
      const [, answer] = /Wrong: (\S+)/.exec(await reader.locator('.figure').innerText());
      if (Number(answer) > 0)
        expect([mistake, Math.max(...numbers)]).toEqual([mistake, Number(answer)]);
    }
  });
}

test('the link under a usual mistake speaks of a solver, and not of the reader’s code', async ({
  page,
  site,
}) => {
  await open(page, site);
  await share(page, 'Plain HTML', 'link');
  await choose(page, 'View', 'compare');
  await siteField(page).fill(PUBLIC);
  await open(page, (await madeText(page)).replace(PUBLIC, site));
  await expect(sentence(page)).toContainText('this solver put');
});
