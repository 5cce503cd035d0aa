import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import MarkdownIt from 'markdown-it';
import { GifReader } from 'omggif';
import { PNG } from 'pngjs';
import { init, render_svg } from '../../dist/index.js';
import { expect, test } from './fixtures.ts';
import {
  BLOCK,
  button,
  clipboard,
  colourIn,
  LIGHT,
  open,
  RICOCHET,
  read,
  sentence,
  withBlog,
  write,
} from './helpers.ts';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });
test.beforeEach(({ page, site }) => open(page, site));

const markdown = new MarkdownIt({ html: true, linkify: true, typographer: true });
markdown.linkify.set({ fuzzyIP: true });

async function share(page, host, format) {
  await button(page, 'Share').click();
  await button(page, host).click();
  if (format) await page.getByLabel('Format').selectOption(format);
}

async function copied(page, name = 'Copy') {
  await button(page.getByRole('dialog'), name).click();
  return clipboard(page);
}

async function downloaded(page, path) {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name: /Download/ }).click(),
  ]);
  if (path) await download.saveAs(path);
  return readFileSync(await download.path());
}

/** The colour in a cell of the ricochet sample's picture: 64 px cells from (32, 26). */
const sampleCell = (image, row, col) => {
  const density = image.width / 512;
  return colourIn(image, (32 + (col + 0.25) * 64) * density, (26 + (row + 0.5) * 64) * density);
};

const isNear = (colour, wanted) =>
  [1, 3, 5].every(
    (at) =>
      Math.abs(
        Number.parseInt(colour.slice(at, at + 2), 16) -
          Number.parseInt(wanted.slice(at, at + 2), 16),
      ) < 8,
  );

for (const format of ['element', 'inline', 'iframe']) {
  test(`the ${format} snippet shows the same board, as HTML and through Markdown`, async ({
    page,
  }) => {
    const rows = ['R....D', '......', '..D...', '.....G'];
    await write(page, { board: rows });
    await share(page, 'Plain HTML', format);
    const snippet = await copied(page);
    for (const html of [snippet, markdown.render(`Before...\n\n${snippet}\n\nAfter`)]) {
      await withBlog(`<!doctype html>${html}`, {}, async (blog) => {
        await page.goto(blog);
        const scope = format === 'iframe' ? page.frameLocator('iframe') : page;
        await expect.poll(() => read(scope, 'board')).toEqual(rows);
        await expect(button(scope, 'Play')).toBeVisible();
      });
    }
  });
}

test('a sandboxed iframe with the code fits its height, wide and narrow', async ({ page }) => {
  await share(page, 'Tistory', 'iframe');
  await page.getByLabel('Shows').selectOption('queue');
  await page.getByLabel('Show the code too').check();
  const snippet = (await copied(page)).replace('<iframe', '<iframe sandbox="allow-scripts"');
  await withBlog(`<!doctype html>${snippet}`, {}, async (blog) => {
    await page.goto(blog);
    const frame = page.frameLocator('iframe');
    await button(frame, 'Step forward').click();
    await expect(frame.locator('.line[aria-current]')).toContainText('popleft');
    for (const width of [700, 320]) {
      await page.setViewportSize({ width, height: 1200 });
      await expect
        .poll(() => frame.locator('html').evaluate((root) => root.scrollHeight - innerHeight))
        .toBe(0);
    }
  });
});

test('Notion’s address shows a frozen step without the page around it', async ({ page }) => {
  await write(page, { step: 4 });
  await share(page, 'Notion');
  await page.getByLabel('Shows').selectOption('frozen');
  await page.goto(await copied(page));
  await expect.poll(() => read(page, 'step')).toBe(4);
  await expect(page.getByRole('button')).toHaveCount(0);
});

test('the self-contained file opens from disk with no request', async ({ page }, info) => {
  await write(page, { board: BLOCK });
  await share(page, 'Plain HTML', 'file');
  await page.getByLabel('Shows').selectOption('play');
  await downloaded(page, info.outputPath('figure.html'));
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  await open(page, pathToFileURL(info.outputPath('figure.html')).href);
  expect(await read(page, 'board')).toEqual(BLOCK);
  await expect(sentence(page)).toContainText('Bring the robot to G');
  expect(requests).toHaveLength(1);
});

test('on localhost it warns that readers cannot reach the script', async ({ page }) => {
  await share(page, 'Tistory');
  await expect(page.getByLabel('Format')).toHaveValue('inline');
  await page.getByLabel('Format').selectOption('element');
  await expect(page.getByText(/your readers cannot open/)).toBeVisible();
  await expect(page.getByRole('link', { name: 'bfs-puzzle.js' })).toBeVisible();
});

test('the Markdown picture and the plain link both lead back to the board', async ({ page }) => {
  await write(page, { board: BLOCK });
  await share(page, 'velog', 'png');
  const picture = markdown.render(await copied(page, 'Copy Markdown'));
  expect(picture).toMatch(/<img src="block-bfs.png" alt="Breadth-first search.*7 moves/);
  await page.getByLabel('Format').selectOption('link');
  const link = markdown.render(`See ${await copied(page)}.`);
  for (const html of [picture, link]) {
    await page.goto('about:blank');
    await open(page, /href="([^"]+)"/.exec(html)[1].replaceAll('&amp;', '&'));
    expect(await read(page, 'board')).toEqual(BLOCK);
  }
});

test('the PNG shows the chosen step at twice the density, in a file or the clipboard', async ({
  page,
}) => {
  await share(page, 'Naver Blog', 'png');
  const end = PNG.sync.read(await downloaded(page));
  expect([end.width, sampleCell(end, 0, 3), sampleCell(end, 1, 3)]).toEqual([
    1024,
    LIGHT.wall,
    LIGHT.robot,
  ]);
  await page.getByRole('spinbutton', { name: 'Step' }).fill('0');
  const start = PNG.sync.read(await downloaded(page));
  expect([sampleCell(start, 0, 6), sampleCell(start, 0, 4)]).toEqual([LIGHT.robot, LIGHT.cell]);
  await button(page, 'Copy picture').click();
  await expect(page.getByText('Copied')).toBeVisible();
  expect(await page.evaluate(async () => (await navigator.clipboard.read())[0].types)).toEqual([
    'image/png',
  ]);
});

test('the SVG is the one that render_svg gives', async ({ page }) => {
  await init();
  await write(page, { step: 6 });
  await share(page, 'GitHub', 'svg');
  expect(`${await downloaded(page)}`).toBe(render_svg(RICOCHET, { step: 6 }));
});

test('the animated SVG plays inside <img>', async ({ page }) => {
  await share(page, 'GitHub');
  const svg = await downloaded(page);
  await page.goto('about:blank');
  await page.setContent(`<img src="data:image/svg+xml;base64,${svg.toString('base64')}">`);
  const cell = async () => sampleCell(PNG.sync.read(await page.locator('img').screenshot()), 3, 2);
  expect(await cell()).toBe(LIGHT.cell);
  await expect.poll(cell).not.toBe(LIGHT.cell);
});

test('the GIF loops through the search and then the path, in under 1 MB', async ({ page }) => {
  await share(page, 'velog');
  const bytes = await downloaded(page);
  const gif = new GifReader(bytes);
  expect([bytes.length < 1e6, gif.loopCount()]).toEqual([true, 0]);
  const image = { width: gif.width, data: new Uint8Array(gif.width * gif.height * 4) };
  const robotAt = new Set();
  for (let frame = 0; frame < gif.numFrames(); frame++) {
    gif.decodeAndBlitFrameRGBA(frame, image.data);
    expect(isNear(sampleCell(image, 0, 3), LIGHT.wall)).toBe(true);
    for (const cell of [
      [1, 3],
      [3, 4],
      [1, 2],
      [0, 6],
    ]) {
      if (isNear(sampleCell(image, ...cell), LIGHT.robot) && (frame === 0 || frame > 20))
        robotAt.add(`${cell}`);
    }
  }
  expect([...robotAt]).toEqual(expect.arrayContaining(['0,6', '1,2', '3,4']));
  expect(isNear(sampleCell(image, 1, 3), LIGHT.robot)).toBe(true);
});

for (const [puzzle, preset, limit] of [
  ['Moving Block', 'The problem’s sample', 1e6],
  ['Moving Block', '100×100', 5e6],
  ['Ricochet Robot', '100×100', 5e6],
]) {
  test(`the GIF of ${puzzle}, ${preset}, is under ${limit / 1e6} MB`, async ({ page }) => {
    await button(page, puzzle).click();
    await button(page, preset).click();
    await share(page, 'velog');
    const bytes = await downloaded(page);
    expect(bytes.length).toBeLessThan(limit);
    expect(new GifReader(bytes).numFrames()).toBeGreaterThan(40);
  });
}

test('a long export shows progress and can be cancelled', async ({ page }) => {
  await page.evaluate(() => {
    document.querySelector('bfs-puzzle').board = Array(1024).fill('0'.repeat(1024));
  });
  await share(page, 'velog');
  await expect(page.getByRole('progressbar')).toBeVisible();
  await button(page, 'Cancel').click();
  await expect(page.getByText('Cancelled.')).toBeVisible();
  await expect(page.getByRole('link', { name: /Download/ })).toHaveCount(0);
});

test('the filmstrip has a panel for each distance, and never more than twelve', async ({
  page,
}) => {
  await share(page, 'velog', 'filmstrip');
  const strip = PNG.sync.read(await downloaded(page));
  // Eight panels of 42 px cells, four across. (3, 2) is at distance 3, so it is filled from the fifth on.
  const isFilled = (panel) =>
    colourIn(
      strip,
      2 * (20 + (panel % 4) * 314 + 2.25 * 42),
      2 * (32 + (panel >> 2) * 252 + 3.15 * 42),
    ) !== LIGHT.cell;
  expect([strip.width, strip.height]).toEqual([2552, 1028]);
  expect([0, 1, 2, 3, 4, 5, 6, 7].map(isFilled)).toEqual([
    false,
    false,
    false,
    false,
    true,
    true,
    true,
    true,
  ]);
  await button(page, 'Close').click();
  await button(page, '100×100').click();
  await share(page, 'velog', 'filmstrip');
  const long = PNG.sync.read(await downloaded(page));
  expect([long.width, long.height]).toEqual([2 * (4 * 320 + 20), 2 * (3 * 342 + 10)]);
});

test('from a hosted page, the snippet names that host and links back to it', async ({ page }) => {
  await page.route('https://site.example/tool/**', (route) => {
    const file = new URL(route.request().url()).pathname.replace('/tool/', '') || 'index.html';
    return route.fulfill({ path: `dist/site/${file}` });
  });
  await open(page, 'https://site.example/tool/');
  await share(page, 'Tistory');
  const snippet = await copied(page);
  expect(snippet).toContain('<script src="https://site.example/tool/bfs-puzzle.js">');
  expect(snippet).toContain('page="https://site.example/tool/"');
  await expect(page.getByText(/local address/)).toHaveCount(0);
});
