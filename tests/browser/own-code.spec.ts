// The user's attempts, and their own code in a figure, a link and a post.
import { readFileSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import { edit, RICOCHET_JS } from '../support/suspect-solutions.ts';
import { dialog, downloaded, share } from './figures.ts';
import { expect, test } from './fixtures.ts';
import {
  button,
  clickCell,
  open,
  paste,
  post,
  RICOCHET,
  read,
  reload,
  sentence,
  unfold,
  violations,
} from './helpers.ts';

const SLOW = { timeout: 90_000 };
const MARKUP = '// </pre><img src=x onerror=alert(1)> ```';
const RIGHT = edit(RICOCHET_JS, 'let y = r, x = c;', `let y = r, x = c; ${MARKUP}`);
const WRONG = edit(RIGHT, 'x)) continue;', 'x)) break;');

const result = (page) => page.locator('.check-result');
const editor = (page) => page.getByRole('textbox', { name: 'Your solution' });
const output = (page) => dialog(page).locator('.output textarea');
const attempts = (page) => page.locator('.attempts > li');
const frozen = (name) => JSON.parse(readFileSync(`tests/frozen/${name}.json`, 'utf8'));

test.use({ isNewcomer: true });

async function check(page, source, verdict) {
  await paste(page, source);
  await expect(editor(page)).toContainText(source === WRONG ? 'break' : 'continue');
  await button(page, 'Find a counterexample').click();
  await expect(result(page)).toContainText(verdict, SLOW);
}

async function fail(page, site) {
  await open(page, site);
  await check(page, WRONG, 'Wrong answer');
}

test('attempts outlast a visit, and can be compared, gone back to and deleted', async ({
  page,
  site,
}) => {
  await fail(page, site);
  const counterexample = await read(page, 'board');
  await check(page, RIGHT, 'No counterexample found');
  await reload(page);
  await button(page, 'My attempts (2)').click();
  await expect(attempts(page)).toHaveText([/No counterexample/, /Wrong answer/]);
  await button(page, 'What changed').click();
  await expect(page.locator('.difference del')).toContainText('break;');
  await expect(page.locator('.difference ins')).toContainText('continue;');
  expect(await violations(page)).toEqual([]);
  await paste(page, JSON.stringify(RICOCHET));
  await button(page, 'Go back to this').click();
  await expect(page.locator('.line-cause')).toContainText('break;');
  expect(await read(page, 'board')).toEqual(counterexample);
  await button(page, 'Delete all').click();
  await button(page, 'Bring back what was deleted').click();
  await attempts(page).first().getByRole('button', { name: 'Delete' }).click();
  await reload(page);
  await expect(attempts(page)).toHaveText([/Wrong answer/]);
});

test('each earlier counterexample is tried before any other board', async ({ page, site }) => {
  await open(page, site);
  const failingIf = (test) => edit(RIGHT, 'const n =', `if (${test}) return 99;\n  const n =`);
  await check(
    page,
    failingIf("board.join('').split('D').length > 9 && board.length > 5"),
    'yours 99',
  );
  const older = await read(page, 'board');
  await check(page, WRONG, 'yours -1');
  // It was shrunk, so no other test board is like it.
  await check(page, failingIf(`board.join() === '${older}'`), 'yours 99');
  expect(await read(page, 'board')).toEqual(older);
});

test('stored attempts open whole', async ({ page, site }) => {
  const { localStorage: keys, verdicts, change } = frozen('attempts-v1');
  await page.goto(`${site}guide/en.html`);
  await page.evaluate((items) => Object.assign(localStorage, items), keys);
  await open(page, site);
  await page.locator('#tab-check').click();
  await button(page, 'My attempts (2)').click();
  await expect(attempts(page)).toContainText(verdicts);
  await attempts(page).last().getByRole('button', { name: 'Go back to this' }).click();
  await expect(page.locator('.line-cause')).toContainText(change);
});

test('a live figure is of the user’s search, and has their code only once they say so', async ({
  page,
  site,
}) => {
  await fail(page, site);
  await button(page, 'Share').click();
  await expect(dialog(page).getByRole('button')).toHaveCount(9);
  await button(page, 'Tistory').click();
  await expect(output(page)).toHaveValue(/data-run=/);
  const bare = await output(page).inputValue();
  expect(bare).not.toContain('seen.has');
  await page.getByLabel('Include my code').check();
  await expect(page.getByLabel('First line')).toHaveValue('7');
  await page.getByLabel('Last line').fill('15');
  await page.getByLabel('Last line').blur();
  await expect(output(page)).toHaveValue(/depth \+ 1\]\);<\/pre>/);
  const withCode = await output(page).inputValue();
  const figureIn = (snippet) => snippet.match(/<div data-bfs-figure.*<\/div>/s)[0];

  await page.goto('about:blank');
  await post(page, figureIn(bare), 'bfs-figure');
  await expect(sentence(page)).toContainText('never queued');
  await expect(sentence(page)).not.toContainText(/line \d/i);
  await page.goto('about:blank');
  await post(page, figureIn(withCode), 'bfs-figure');
  await expect(page.locator('.listing [data-line="11"]')).toContainText(MARKUP);
  await expect(page.locator('.listing [aria-current=true]').first()).toBeVisible();
  await expect(page.locator('img')).toHaveCount(0);
});

test('a picture of right code is of its own search, with the lines as text', async ({
  page,
  site,
}) => {
  await open(page, site);
  await check(page, RIGHT, 'No counterexample found');
  await share(page, 'GitHub');
  const bare = `${await downloaded(page)}`;
  expect(bare).toContain('which is right');
  expect(bare).not.toMatch(/seen|[Ll]ine \d/);
  await page.getByLabel('Include my code').check();
  await expect.poll(async () => `${await downloaded(page)}`).toContain('seen');
  expect(`${await downloaded(page)}`).not.toContain('<img');
});

test('a passed check leads to a post that tells of the fix', async ({ page, site }) => {
  await fail(page, site);
  await check(page, RIGHT, 'No counterexample found');
  await page.getByRole('button', { name: 'Make a post of this fix' }).click();
  await button(page, 'velog').click();
  const files = unzipSync(await downloaded(page));
  const text = strFromU8(files['post.md']);
  expect(text.match(/^## .*/gm)).toEqual(
    [
      'My first attempt',
      'The board that breaks it',
      'The cause',
      'The change',
      'The right search',
    ].map((it) => `## ${it}`),
  );
  expect(text).toContain(`\`\`\`\`javascript\n${WRONG}\n\`\`\`\``);
  expect(text).toMatch(/^-.*break;\n\+.*continue;$/m);
  const pictures = [...text.matchAll(/\]\((.+\.gif)\)/g)].map((it) => it[1]);
  expect(pictures.map((it) => strFromU8(files[it].subarray(0, 3)))).toEqual(['GIF', 'GIF']);
});

test('a shared replay is for reading, and its code runs only when the reader asks', async ({
  page,
  site,
  browser,
}) => {
  await fail(page, site);
  await share(page, 'Just a link or a file');
  await unfold(page, 'Other formats and options');
  await page.getByLabel('Format').selectOption('link');
  await page.getByLabel('Where you host the files').fill('https://example.com/');
  await page.getByLabel('Include my code').check();
  await button(page, 'All').click();
  await expect(output(page)).toHaveValue(/source=/);
  const link = (await output(page).inputValue()).replace('https://example.com/', site);

  const reader = await browser.newPage();
  await open(reader, site);
  await clickCell(reader, 4, 6);
  const own = await read(reader, 'board');
  await reader.goto(`${site}guide/en.html`);
  const stored = () => reader.evaluate(() => JSON.stringify(localStorage));
  const before = await stored();
  await reader.goto(link);
  await expect(reader.locator('pre.listing')).toContainText(MARKUP);
  const shared = await read(reader, 'board');
  await clickCell(reader, 0, 2);
  await clickCell(reader, 1, 0);
  expect(await read(reader, 'board')).toEqual(shared);
  expect(await violations(reader)).toEqual([]);
  expect(await stored()).toBe(before);
  await reader.getByRole('link', { name: 'Take this code to the checker' }).click();
  await expect(editor(reader)).toContainText('break;');
  await expect(result(reader)).toHaveCount(0);
  expect(await read(reader, 'board')).toEqual(own);
  await reader.close();
});

test('a stored link with code opens whole', async ({ page, site }) => {
  const { fragment, line, says } = frozen('source-v1');
  await page.goto(`${site}#${fragment}`);
  await expect(page.locator('pre.listing')).toContainText(line);
  await expect(sentence(page)).toContainText(says);
});

test('each page has a title, a description and a picture for chat apps', async ({
  request,
  site,
}) => {
  for (const name of ['', 'any.html', 'replay.html', 'guide/en.html', 'guide/ko.html']) {
    const page = await (await request.get(site + name)).text();
    const [title, description, image] = ['title', 'description', 'image'].map(
      (it) => page.match(new RegExp(`property="og:${it}" content="([^"]+)"`))[1],
    );
    expect(page).toContain(`<title>${title}</title>`);
    expect(description.length).toBeGreaterThan(30);
    const picture = await request.get(new URL(image, site + name).href);
    expect(picture.headers()['content-type']).toBe('image/png');
  }
});
