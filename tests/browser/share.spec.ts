import { pathToFileURL } from 'node:url';
import { strFromU8, unzipSync } from 'fflate';
import MarkdownIt from 'markdown-it';
import { GifReader } from 'omggif';
import { PNG } from 'pngjs';
import { init, render_svg } from '../../dist/index.js';
import { WRONG } from '../support/suspect-solutions.ts';
import {
  asReader,
  choose,
  copied,
  dialog,
  download,
  downloaded,
  hostSite,
  madeText,
  PUBLIC,
  preview,
  share,
  shareHosted,
  siteField,
} from './figures.ts';
import { expect, test } from './fixtures.ts';
import {
  BLOCK,
  button,
  colourIn,
  DARK,
  figure,
  LIGHT,
  open,
  PUZZLES,
  paste,
  pick,
  RICOCHET,
  read,
  sentence,
  setAttribute,
  tab,
  withBlog,
  write,
} from './helpers.ts';

const LOCAL = /127\.0\.0\.1|localhost/;

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });
test.beforeAll(() => init());
test.beforeEach(async ({ page, context, site }) => {
  await hostSite(context);
  await open(page, site);
});

const markdown = new MarkdownIt({ html: true, linkify: true, typographer: true });
markdown.linkify.set({ fuzzyIP: true });

const pixelsOf = async (page) => PNG.sync.read(await page.screenshot());

/** The colour in a cell of the ricochet sample's picture: 64 px cells, from where the SVG has them. */
const sampleCell = (image, row, col) => {
  const density = image.width / 512;
  const [, x, y] = /translate\((\d+) (\d+)\) scale\(64\)/.exec(render_svg(RICOCHET)).map(Number);
  return colourIn(image, (x + (col + 0.25) * 64) * density, (y + (row + 0.5) * 64) * density);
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
    await shareHosted(page, 'Plain HTML', format);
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
  await shareHosted(page, 'Tistory', 'iframe');
  await page.getByLabel('Shows').selectOption('queue');
  await page.getByLabel('Show our solution too').check();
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
  await shareHosted(page, 'Notion', 'embed');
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

test('on localhost nothing links to it, until the author gives a public address', async ({
  page,
}) => {
  const values = () =>
    dialog(page)
      .locator('textarea, input[readonly]')
      .evaluateAll((all) => all.map(({ value }) => value).join());
  await button(page, 'Share').click();
  for (const host of ['Tistory', 'Jekyll or Hugo', 'Plain HTML']) {
    await button(page, host).click();
    await expect(page.getByLabel('Format')).toHaveValue('inline');
    expect(await madeText(page)).toContain('<div data-bfs-figure');
    expect(await values()).not.toMatch(LOCAL);
  }
  for (const format of ['element', 'iframe', 'link']) {
    await choose(page, 'Format', format);
    await expect(preview(page).locator('bfs-puzzle, iframe')).toBeVisible();
    await expect(page.getByText(/Your readers cannot open/)).toBeVisible();
    expect(await values()).toBe('');
  }
  await button(page, 'velog').click();
  await choose(page, 'Format', 'png');
  expect(await copied(page, 'Copy Markdown')).toMatch(/^!\[.*\]\([\w-]+\.png\)$/);
  await choose(page, 'Format', 'link');
  for (const useless of [
    'localhost:8000',
    'http://192.168.0.2/',
    'javascript:alert(1)',
    'my blog',
  ]) {
    await siteField(page).fill(useless);
    await expect(page.getByText(/no address that readers could open/)).toBeVisible();
    expect(await values()).toBe('');
  }
  await siteField(page).fill('site.example/tool/index.html');
  expect(await madeText(page)).toContain(`${PUBLIC}#v=1`);
  await page.reload();
  await share(page, 'Tistory');
  expect(await madeText(page)).toContain(`<script src="${PUBLIC}bfs-figure.js"`);
});

test('on localhost a challenge for a friend has no dead link either', async ({ page }) => {
  await tab(page, 'Solve it yourself').click();
  await share(page, 'Just a link or a file');
  await expect(button(dialog(page), 'Copy a challenge for a friend')).toHaveCount(0);
  await siteField(page).fill(PUBLIC);
  expect(await copied(page, 'Copy a challenge for a friend')).toContain(`${PUBLIC}#v=1`);
});

test('the Markdown picture and the plain link both lead back to the board', async ({ page }) => {
  await write(page, { board: BLOCK });
  await shareHosted(page, 'velog', 'png');
  const picture = markdown.render(await copied(page, 'Copy Markdown'));
  expect(picture).toMatch(
    /<img src="block-5x5-\w+-search-step0.png" alt="Breadth-first search at step 0.*Moving Block/,
  );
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
  await write(page, { step: 'end' });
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
  test(`the GIF of ${puzzle}, ${preset}, is under ${limit / 1e6} MB @slow`, async ({ page }) => {
    await pick(page, puzzle);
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
  await expect(download(page)).toHaveCount(0);
});

test('the filmstrip has a panel for each distance, and never more than twelve @slow', async ({
  page,
}) => {
  await share(page, 'velog', 'filmstrip');
  // Two columns unless more are asked for, which a phone can show.
  expect(PNG.sync.read(await downloaded(page)).width).toBe(2 * (2 * 314 + 20));
  await choose(page, 'Columns', '4');
  const strip = PNG.sync.read(await downloaded(page));
  // Eight panels of 42 px cells, four across. (3, 2) is at distance 3, so it is filled from the fifth on.
  const isFilled = (panel) =>
    colourIn(
      strip,
      2 * (20 + (panel % 4) * 314 + 2.25 * 42),
      2 * (36 + (panel >> 2) * 256 + 3.15 * 42),
    ) !== LIGHT.cell;
  expect([strip.width, strip.height]).toEqual([2552, 1044]);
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
  await choose(page, 'Columns', '4');
  const long = PNG.sync.read(await downloaded(page));
  expect([long.width, long.height]).toEqual([2 * (4 * 320 + 20), 2 * (3 * 346 + 10)]);
});

test('from a hosted page, the snippet names that host, and the smaller script where it will do', async ({
  page,
}) => {
  await open(page, PUBLIC);
  await share(page, 'Tistory');
  const snippet = await copied(page);
  expect(snippet).toContain(`<script src="${PUBLIC}bfs-figure.js" async>`);
  expect(snippet).toContain(`data-page="${PUBLIC}"`);
  await expect(page.getByText(/local address/)).toHaveCount(0);
  expect(await copied(page, 'Copy figure only')).toMatch(
    /^<div data-bfs-figure.{99,500}<\/div>\n$/,
  );
  for (const look of ['play', 'edit']) {
    await choose(page, 'Shows', look);
    expect(await madeText(page)).toMatch(/bfs-puzzle\.js.*\n<div data-bfs-puzzle/);
  }
});

for (const [name, settings] of Object.entries({
  'a step': { step: '6' },
  'a single move, counted from 1': {
    order: 'ULDR',
    origin: '1',
    'step-by': 'move',
    step: '6',
    move: '2',
  },
  'a move of the path': { view: 'path', step: '3' },
})) {
  test(`every format starts from what is on screen: ${name} @slow`, async ({ page }) => {
    for (const pair of Object.entries(settings)) await setAttribute(page, ...pair);
    const said = await sentence(page).innerText();
    await button(page, 'Step forward').click();
    const next = await sentence(page).innerText();
    await button(page, 'Step back').click();
    const expectSame = async (scope) => {
      await expect(sentence(scope)).toHaveText(said);
      await button(scope, 'Step forward').click();
      await expect(sentence(scope)).toHaveText(next);
    };

    await shareHosted(page, 'Jekyll or Hugo', 'element');
    await asReader(page, await madeText(page), expectSame);
    await choose(page, 'Shows', 'frozen');
    await asReader(page, await madeText(page), async (reader) => {
      await setAttribute(reader, 'panels', 'controls');
      await expectSame(reader);
    });
    await choose(page, 'Shows', 'controls');
    await choose(page, 'Format', 'iframe');
    await asReader(page, await madeText(page), (reader) =>
      expectSame(reader.frameLocator('iframe')),
    );
    await choose(page, 'Format', 'svg');
    await expect(preview(page).locator('img')).toHaveAttribute(
      'alt',
      new RegExp(said.replace(/[()]/g, '\\$&')),
    );
    const picture = await copied(page, 'Copy Markdown');
    await choose(page, 'Format', 'link');
    const link = await madeText(page);
    expect(picture).toContain(`](${link})`);
    await expect(preview(page).locator('.ruler.cols span').first()).toHaveText(
      settings.origin ?? '0',
    );
    await open(page, link);
    await expectSame(page);
  });
}

test('a picture has the step in its field, a name of its own, and the extras asked for', async ({
  page,
}) => {
  await share(page, 'GitHub', 'svg');
  const step = page.getByRole('spinbutton', { name: 'Step' });
  await download(page).waitFor();
  await step.clear();
  await step.pressSequentially('25');
  await expect(step).toHaveValue('20');
  expect(`${await downloaded(page)}`).toBe(render_svg(RICOCHET, { step: 20 }));
  const names = [await download(page).getAttribute('download')];
  await step.fill('1');
  await page.getByLabel('With the queue').check();
  await page.getByLabel('With a legend').check();
  await page.getByLabel('Caption').fill('<b>Mine</b>');
  expect(`${await downloaded(page)}`).toMatch(
    />Queue: \(1, 6\) · \(0, 4\)<.*>in the queue<.*>&lt;b&gt;Mine&lt;\/b&gt;</s,
  );
  for (const view of ['search', 'path', 'moves', 'distances', 'compare']) {
    await choose(page, 'View', view);
    names.push(await download(page).getAttribute('download'));
  }
  expect(new Set(names).size).toBe(6);
});

for (const puzzle of Object.values(PUZZLES)) {
  test(`every listed mistake of ${puzzle} gives a wrong answer beside the right one @slow`, async ({
    page,
  }) => {
    await pick(page, puzzle);
    await shareHosted(page, 'Tistory', 'element');
    await choose(page, 'View', 'compare');
    await madeText(page);
    const options = dialog(page).getByRole('combobox', { name: 'Mistake' }).locator('option');
    const mistakes = await options.allTextContents();
    expect(mistakes.length).toBeGreaterThan(3);
    for (const label of mistakes) {
      await choose(page, 'Mistake', { label });
      await expect(preview(page), label).toContainText(`${label}.`);
      const titles = await preview(page).locator('.title').allTextContents();
      const [wrong, right] = titles.map((title) => title.split(': ')[1]);
      expect
        .soft(titles, label)
        .toEqual([`Wrong: ${wrong}`, `Right: ${await read(preview(page), 'answer')}`]);
      expect.soft(wrong, label).not.toBe(right);
      expect
        .soft(await madeText(page), label)
        .toMatch(/data-view="compare" data-run="\w+".*Wrong: .*Right: .* It /);
    }
  });

  test(`a whole post on ${puzzle} comes as one block of HTML, and as a zip @slow`, async ({
    page,
  }) => {
    await pick(page, puzzle);
    await share(page, 'Tistory');
    await button(page, 'A whole post').click();
    const html = await copied(page);
    expect(html).not.toMatch(LOCAL);
    expect([html.match(/<script>/g).length, html.match(/Your words go here/g).length]).toEqual([
      1, 5,
    ]);
    expect(html.match(/^<div data-bfs-figure[^>]*>[^<]{40,}<\/div>$/gm)).toHaveLength(5);
    await asReader(page, html, async (reader) => {
      await expect(reader.locator('bfs-figure [part=board]')).toHaveCount(5);
      await expect(reader.getByRole('alert')).toHaveCount(0);
      expect(
        await reader
          .locator('bfs-figure')
          .evaluateAll((all) => all.map((it) => it.getAttribute('view'))),
      ).toEqual(['moves', 'distances', null, 'path', 'compare']);
    });

    await button(page, 'velog').click();
    const { 'post.md': text, ...pictures } = unzipSync(await downloaded(page));
    const written = markdown.render(strFromU8(text));
    expect(written).not.toContain('href');
    const shown = [...written.matchAll(/<img src="([^"]+)" alt="[^"]{40,}"/g)].map(
      ([, name]) => name,
    );
    expect(shown).toEqual(Object.keys(pictures));
    const frames = shown.map((name) => {
      const bytes = Buffer.from(pictures[name]);
      return name.endsWith('.gif')
        ? new GifReader(bytes).numFrames() > 5 && 'moving'
        : PNG.sync.read(bytes).width > 400 && 'still';
    });
    expect(frames).toEqual(['still', 'still', 'moving', 'moving', 'still']);
  });
}

test('the user’s own counterexample is shared with both answers and its illegal move, and no code', async ({
  page,
}) => {
  await pick(page, 'Moving Block');
  await tab(page, 'Check my code').click();
  await page.getByRole('textbox', { name: 'Your solution' }).waitFor();
  await paste(page, WRONG['the swept corner is not checked'].source);
  await button(page, 'Find a counterexample').click();
  await expect(sentence(page)).toContainText('sweeps the wall');
  const right = await read(page, 'answer');
  await shareHosted(page, 'Plain HTML', 'svg');
  await choose(page, 'View', 'compare');
  await expect(dialog(page).getByRole('combobox', { name: 'Mistake' })).toHaveValue('own');
  const svg = `${await downloaded(page)}`;
  const [, wrong] = />Wrong: (\d+)</.exec(svg);
  expect([wrong < right || right < 0, svg.includes(`>Right: ${right}<`)]).toEqual([true, true]);
  expect(svg).toMatch(new RegExp(`<path [^>]*${LIGHT.refused}`));
  expect(svg).toMatch(/<title>.*not allowed.*sweeps the wall/);
  const link = await copied(page, 'Copy link');
  await choose(page, 'Format', 'element');
  const snippet = await madeText(page);
  expect(snippet).not.toMatch(/queue\.push|function/);
  await asReader(page, snippet, async (reader) => {
    await expect(reader.locator('.title')).toHaveText([`Wrong: ${wrong}`, `Right: ${right}`]);
    await open(reader, link);
    await button(reader, 'Go to the first wrong step').click();
    await expect(sentence(reader)).toContainText('sweeps the wall');
  });
});

test('a comparison moves in a GIF, and is never made a game', async ({ page }) => {
  await shareHosted(page, 'Tistory', 'element');
  await dialog(page).locator('select:has([value=play])').selectOption('play');
  await choose(page, 'Format', 'gif');
  await choose(page, 'View', 'compare');
  await expect(dialog(page).getByRole('option', { name: 'Filmstrip' })).toHaveCount(0);
  await expect(dialog(page).getByRole('img', { name: /^A wrong search/ })).toBeVisible();
  expect(new GifReader(await downloaded(page)).numFrames()).toBeGreaterThan(2);
  await choose(page, 'Format', 'element');
  await expect.poll(() => madeText(page)).toContain('data-view="compare"');
  expect(await madeText(page)).not.toContain('data-mode');
});

test('a GIF follows the speed @slow', async ({ page }) => {
  const lengths = [];
  for (const speed of ['1', '0.5']) {
    await setAttribute(page, 'speed', speed);
    await share(page, 'velog');
    lengths.push(new GifReader(await downloaded(page)).frameInfo(1).delay);
    await button(page, 'Close').click();
  }
  expect(lengths[1]).toBe(2 * lengths[0]);
});

test('the iframe of a wide board fits a touch phone', async ({ page, browser }) => {
  await write(page, { board: 'R.....D.../...D....../.......G..' });
  await shareHosted(page, 'Tistory', 'iframe');
  const html = `<!doctype html><meta name="viewport" content="width=device-width">${await madeText(page)}`;
  const phone = await browser.newContext({
    viewport: { width: 390, height: 800 },
    hasTouch: true,
    isMobile: true,
  });
  await hostSite(phone);
  await withBlog(html, {}, async (blog) => {
    const reader = await phone.newPage();
    await reader.goto(blog);
    const frame = reader.frameLocator('iframe');
    await button(frame, 'Step forward').tap();
    await expect
      .poll(() => figure(frame).evaluate((it) => it.getBoundingClientRect().bottom - innerHeight))
      .toBeLessThanOrEqual(0);
  });
  await phone.close();
});

test('an automatic iframe matches a dark blog, and a dark file is dark all over', async ({
  page,
}, info) => {
  await shareHosted(page, 'Plain HTML', 'iframe');
  await asReader(
    page,
    `<body style="background: #111; color: #eee">${await madeText(page)}`,
    async (reader) => {
      await button(reader.frameLocator('iframe'), 'Play').waitFor();
      const { x, y, height } = await reader.locator('iframe').boundingBox();
      await expect
        .poll(async () => {
          const image = await pixelsOf(reader);
          return [y + 20, y + height - 2].map((down) => colourIn(image, x + 4, down) < '#3');
        })
        .toEqual([true, true]);
    },
  );
  await choose(page, 'Format', 'file');
  await choose(page, 'Theme', 'dark');
  await downloaded(page, info.outputPath('dark.html'));
  await open(page, pathToFileURL(info.outputPath('dark.html')).href);
  const image = await pixelsOf(page);
  expect([colourIn(image, 2, 2), colourIn(image, 2, 790)]).toEqual([
    DARK.background,
    DARK.background,
  ]);
});

test('two clicks on a slow line open one dialog, with no “Copy picture” where it cannot work', async ({
  page,
}) => {
  let arrive = () => {};
  const arrival = new Promise((resolve) => {
    arrive = resolve;
  });
  await page.route('**/parts/dialog-*', (route) => arrival.then(() => route.continue()));
  await page.evaluate(() => delete window.ClipboardItem);
  await button(page, 'Share').dblclick();
  arrive();
  await button(page, 'Naver Blog').click();
  await choose(page, 'Format', 'png');
  await download(page).waitFor();
  await expect(page.locator('dialog')).toHaveCount(1);
  await expect(button(page, 'Copy picture')).toHaveCount(0);
});

test.describe(() => {
  test.use({ expectedErrors: [/Failed to load resource/] });

  test('it says so when the dialog’s script cannot be loaded', async ({ page }) => {
    await page.route('**/parts/dialog-*', (route) => route.abort());
    await button(page, 'Share').click();
    await expect(page.getByRole('alert')).toContainText('could not be loaded');
  });
});
