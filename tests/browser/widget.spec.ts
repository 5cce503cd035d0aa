import { readFileSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { init, trace } from '../../dist/index.js';
import { post } from './figures.ts';
import { expect, test } from './fixtures.ts';
import {
  BLOCK,
  board,
  button,
  clickCell,
  colourAt,
  DARK,
  figure,
  LIGHT,
  nextFrames,
  open,
  RICOCHET,
  read,
  sentence,
  setAttribute,
  TAGS,
  withBlog,
  write,
} from './helpers.ts';

/** Records what the widget asks of the browser. Call it before the script loads. */
const recordCalls = (page) =>
  page.evaluate(() => {
    window.instances = [];
    const { instantiate } = WebAssembly;
    WebAssembly.instantiate = (...args) => {
      window.instances.push(instantiate(...args));
      return window.instances.at(-1);
    };

    const requestFrame = requestAnimationFrame;
    window.unrecordedFrame = () => new Promise((next) => requestFrame(next));
    window.work = { asked: 0, pending: new Set() };
    for (const [start, cancel, kind] of [
      ['requestAnimationFrame', 'cancelAnimationFrame', 'frame'],
      ['setTimeout', 'clearTimeout', 'timer'],
      ['setInterval', 'clearInterval', 'timer'],
    ]) {
      const [realStart, realCancel] = [window[start], window[cancel]];
      window[start] = (callback, ...rest) => {
        const id = realStart(
          (...args) => {
            if (start !== 'setInterval') window.work.pending.delete(`${kind} ${id}`);
            callback(...args);
          },
          ...rest,
        );
        window.work.asked++;
        window.work.pending.add(`${kind} ${id}`);
        return id;
      };
      window[cancel] = (id) => {
        window.work.pending.delete(`${kind} ${id}`);
        realCancel(id);
      };
    }
  });

/** The wait is bounded in frames: in seconds, a search that played on might end within it. */
async function expectIdle(page) {
  const isIdle = await page.evaluate(async () => {
    const { work, unrecordedFrame } = window;
    for (let round = 0; round < 15; round++) {
      const { asked } = work;
      // Observers report after a frame, and may ask for more.
      await unrecordedFrame();
      await unrecordedFrame();
      if (work.asked === asked && work.pending.size === 0) return asked > 0;
    }
    return false;
  });
  expect(isIdle, 'frames or timers were asked for, and none is pending').toBe(true);
}

for (const name of TAGS) test.describe(`<${name}>`, () => describeManners(name));

/** What both elements promise. */
function describeManners(name) {
  const script = `${name}.js`;
  // Only the larger element can tell the puzzle from the board.
  const isTold = name === 'bfs-figure';
  const [ricochet, block] = isTold ? ['puzzle="ricochet"', 'puzzle="block"'] : ['', ''];
  const turnTo = (page, puzzle) => isTold && setAttribute(page, 'puzzle', puzzle);
  const tag = (attributes = '', inside = '') =>
    `<${name} ${ricochet} board="${RICOCHET.join('/')}" ${attributes}>${inside}</${name}>`;

  test.describe('where it runs', () => {
    test('from a file on disk', async ({ page }, info) => {
      writeFileSync(info.outputPath(script), readFileSync(`dist/${script}`));
      writeFileSync(info.outputPath('post.html'), `<script src="${script}"></script>${tag()}`);
      await open(page, pathToFileURL(info.outputPath('post.html')).href);
      expect(await read(page, 'answer')).toBe(7);
    });

    test('from another origin under a strict policy, with no further request', async ({
      page,
      site,
    }) => {
      const policy = `default-src 'none'; img-src 'self'; script-src ${site} 'wasm-unsafe-eval'`;
      const html = `<!doctype html><script src="${site}${script}"></script>${tag('panels="controls queue" step="4"')}`;
      const requests = [];
      page.on('request', (request) => requests.push(request.url()));
      await withBlog(html, { 'content-security-policy': policy }, async (blog) => {
        await open(page, blog);
        await button(page, 'Step forward').click();
        expect(await colourAt(page, 0, 3)).toBe(LIGHT.wall);
        expect(requests).toEqual([blog, `${site}${script}`]);
      });
    });

    test('in a sandboxed iframe', async ({ page, site }) => {
      const inner = `<script src="${site}${script}"></script>${tag('step="end"')}`.replaceAll(
        '"',
        '&quot;',
      );
      await withBlog(
        `<iframe sandbox="allow-scripts" height="700" srcdoc="${inner}"></iframe>`,
        {},
        async (blog) => {
          await page.goto(blog);
          await expect(sentence(page.frameLocator('iframe'))).toContainText('7 moves');
        },
      );
    });

    test('where wasm is blocked, it keeps its fallback and says why', async ({ page, site }) => {
      const html = `<script src="${site}${script}"></script>${tag('', '<b>A picture</b>')}`;
      await withBlog(html, { 'content-security-policy': `script-src ${site}` }, async (blog) => {
        await open(page, blog);
        await expect(page.getByRole('alert')).toContainText('WebAssembly');
        await expect(page.getByText('A picture')).toBeVisible();
        expect(await read(page, 'answer')).toBeNull();
      });
    });
  });

  test.describe('its interface', () => {
    test('attributes are live, and steps and events follow the contract', async ({ page }) => {
      await post(page, name, tag('step="3"', '<b>Fallback</b>'));
      await expect(page.getByText('Fallback')).toBeHidden();
      await figure(page).evaluate((element) => {
        window.heard = [];
        element.addEventListener('step', () => window.heard.push(element.step));
        element.addEventListener('change', () => window.heard.push('change'));
      });
      expect([await read(page, 'step'), await read(page, 'steps')]).toEqual([3, 20]);
      await setAttribute(page, 'step', 'end');
      await setAttribute(page, 'goal-test', 'discovery');
      await write(page, { step: -4 });
      await turnTo(page, 'block');
      await setAttribute(page, 'board', BLOCK.join('/'));
      expect(await read(page, 'board')).toEqual(BLOCK);
      await init();
      const stepOfDiscovery = (rows) => {
        const found = trace(rows, { goal_test: 'discovery' });
        return found.state(found.length - 1).parent + 1;
      };
      expect(await page.evaluate(() => window.heard)).toEqual([
        20,
        stepOfDiscovery(RICOCHET),
        0,
        stepOfDiscovery(BLOCK),
      ]);
    });

    test('it is a bare figure, a frozen step or a loop', async ({ page }) => {
      await post(page, name, tag('panels="" step="4"'));
      await expect(page.getByRole('button')).toHaveCount(0);
      expect(await colourAt(page, 0, 4)).not.toBe(LIGHT.cell);
      await figure(page).evaluate((element) => {
        window.restarts = 0;
        element.addEventListener('step', () => element.step === 0 && window.restarts++);
        for (const pair of [
          ['speed', '30'],
          ['loop', ''],
          ['autoplay', ''],
        ])
          element.setAttribute(...pair);
      });
      await expect.poll(() => page.evaluate(() => window.restarts)).toBeGreaterThan(1);
    });

    test('a frozen step ignores the keys of playback', async ({ page }) => {
      await recordCalls(page);
      await post(page, name, tag('panels="" step="4"'));
      await board(page).focus();
      for (const key of ['Space', 'p', 'ArrowRight', 'End']) await page.keyboard.press(key);
      await expectIdle(page);
      expect(await read(page, 'step')).toBe(4);
    });

    test('it links to the full page, but never to a script', async ({ page, site }) => {
      await post(page, name, tag('page="javascript:alert(1)"'));
      await expect(page.getByRole('link')).toHaveCount(0);
      await setAttribute(page, 'page', site);
      await turnTo(page, 'block');
      await write(page, { board: BLOCK });
      await open(page, await page.getByRole('link').getAttribute('href'));
      expect(await read(page, 'board')).toEqual(BLOCK);
    });

    test('an unsolvable search ends by saying so, without moving what follows', async ({
      page,
    }) => {
      await post(page, name, `<${name} ${ricochet} board="R.G." panels=""></${name}>`);
      const height = await read(page, 'offsetHeight');
      await expect(page.getByText('cannot be reached')).toHaveCount(0);
      await write(page, { step: 'end' });
      await expect(page.getByText('G cannot be reached (-1)')).toBeVisible();
      expect(await read(page, 'offsetHeight')).toBe(height);
    });

    test('its colours can be set', async ({ page }) => {
      await post(page, name, `<style>${name} { --bfs-wall: rebeccapurple }</style>${tag()}`);
      expect(await colourAt(page, 0, 3)).toBe('#663399');
    });
  });

  test.describe('its life', () => {
    test('it keeps what was set before the script loaded, and survives a second copy', async ({
      page,
    }) => {
      await page.setContent(`<${name} ${block}></${name}>`);
      await write(page, { board: BLOCK, step: 2 });
      await page.addScriptTag({ path: `dist/${script}` });
      await page.addScriptTag({ path: `dist/${script}` });
      await read(page, 'ready');
      expect([await read(page, 'board'), await read(page, 'step')]).toEqual([BLOCK, 2]);
    });

    test('a <div> becomes the element, early or late, and takes over no event handler', async ({
      page,
    }) => {
      const div = `<div data-${name} data-puzzle="block" data-board="${BLOCK.join('/')}" data-step="2"
      data-step-by="distance" data-onclick="window.ran = true" class="wide"><b>Fallback</b></div>`;
      await post(page, name, div);
      await page.evaluate((late) => document.body.insertAdjacentHTML('beforeend', late), div);
      await expect(page.locator(`${name}.wide[step-by=distance] > b`)).toHaveCount(2);
      await expect(page.locator(`div[data-${name}], [onclick]`)).toHaveCount(0);
      await expect(page.locator('.count')).toHaveText([/^2\//, /^2\//]);
      await expect(page.getByText('Fallback').first()).toBeHidden();
      expect(await read(page, 'board')).toEqual(BLOCK);
    });

    test('it can be moved, removed and added again', async ({ page }) => {
      await post(page, name, `${tag('step="4"')}<div id="other"></div>`);
      await figure(page).evaluate(async (element) => {
        document.getElementById('other').append(element);
        element.remove();
        // Two frames, so that its observers have seen it gone.
        await new Promise(requestAnimationFrame);
        await new Promise(requestAnimationFrame);
        document.body.prepend(element);
      });
      await button(page, 'Step forward').click();
      expect(await read(page, 'step')).toBe(5);
      expect(await colourAt(page, 0, 3)).toBe(LIGHT.wall);
    });

    test('removed figures leave neither objects, wasm memory nor work behind', async ({ page }) => {
      await recordCalls(page);
      await post(page, name, tag());
      const churn = () =>
        page.evaluate(async (tagName) => {
          window.gone = [];
          for (let i = 0; i < 15; i++) {
            const element = document.createElement(tagName);
            element.setAttribute('puzzle', 'block');
            element.board = Array(150).fill('0'.repeat(150));
            document.body.prepend(element);
            await element.ready;
            element.play();
            await new Promise(requestAnimationFrame);
            element.remove();
            window.gone.push(new WeakRef(element));
          }
          return (await window.instances[0]).instance.exports.memory.buffer.byteLength;
        }, name);
      const memory = await churn();
      expect(await churn()).toBe(memory);
      await expectIdle(page);
      await page.requestGC();
      expect(await page.evaluate(() => window.gone.filter((ref) => ref.deref()).length)).toBe(0);
    });

    test('twenty figures are independent, share one instance and rest off screen', async ({
      page,
    }) => {
      await recordCalls(page);
      await post(page, name, tag().repeat(19) + tag('autoplay loop'));
      await button(page, 'Step forward').first().click();
      const steps = () => page.locator(name).evaluateAll((all) => all.map(({ step }) => step));
      await expectIdle(page);
      expect(await steps()).toEqual([1, ...Array(19).fill(0)]);
      expect(await page.evaluate(() => window.instances.length)).toBe(1);
      await page.locator(name).last().scrollIntoViewIfNeeded();
      await expect.poll(async () => (await steps())[19]).toBeGreaterThan(0);
    });
  });

  test.describe('in a blog', () => {
    test('hostile styles change nothing in it, and its own stay inside', async ({ page }) => {
      await post(page, name, `${tag('step="4"')}<button id="own" class="main">Blog</button>`);
      const before = await figure(page).screenshot();
      await page.addStyleTag({
        content: `* { font: italic 40px/3 serif !important; color: red !important; letter-spacing: 9px;
        text-transform: uppercase; text-align: right; white-space: pre; --wall: lime; --cols: 1 }
        div, canvas, p, svg { display: none !important } body { direction: rtl }`,
      });
      await nextFrames(page);
      expect((await figure(page).screenshot()).equals(before)).toBe(true);
      await expect(page.locator('#own')).toHaveCSS('border-radius', '0px');
    });

    test('it follows the page’s language and background as they change', async ({ page }) => {
      await page.emulateMedia({ colorScheme: 'dark' });
      await post(page, name, tag());
      expect(await colourAt(page, 0, 0)).toBe(LIGHT.cell);
      await page.evaluate(() => {
        document.documentElement.lang = 'ko-KR';
        document.body.style.background = 'oklch(20% 0 0)';
      });
      await expect(button(page, '재생')).toBeVisible();
      expect(await colourAt(page, 0, 0)).toBe(DARK.cell);
      await setAttribute(page, 'theme', 'light');
      expect(await colourAt(page, 0, 0)).toBe(LIGHT.cell);
    });

    test('it sizes itself when a closed <details> opens', async ({ page }) => {
      await post(page, name, `<details><summary>More</summary>${tag()}</details>`);
      await page.getByText('More', { exact: true }).click();
      expect(await colourAt(page, 4, 2)).toBe(LIGHT.wall);
    });

    for (const lang of ['en', 'ko']) {
      test(`at 320 px in ${lang}, nothing sticks out and playing shifts nothing`, async ({
        page,
      }) => {
        await page.setViewportSize({ width: 320, height: 700 });
        await post(page, name, tag(`lang="${lang}" panels="controls queue"`));
        await page.locator('.player > button').click();
        await page.locator('select').first().selectOption('move');
        for (const [puzzle, rows] of Object.entries({ ricochet: RICOCHET, block: BLOCK })) {
          await turnTo(page, puzzle);
          await write(page, { board: rows });
          const seen = await figure(page).evaluate(async (element) => {
            const found = new Set();
            const next = element.shadowRoot.querySelectorAll('.player button')[3];
            while (element.step < element.steps) {
              next.click();
              await Promise.resolve();
              const overflows = [
                ...element.shadowRoot.querySelectorAll('.figure, .sentence, ol'),
              ].some(
                (box) => box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight,
              );
              found.add(overflows ? `overflows at ${element.step}` : element.offsetHeight);
            }
            return [...found];
          });
          expect(seen).toEqual([expect.any(Number)]);
        }
      });
    }

    test('on a phone it fits a table cell, a centred flex box and a figure laid out as a table', async ({
      page,
    }) => {
      await page.setViewportSize({ width: 360, height: 700 });
      await post(
        page,
        name,
        `<table><tr><td>${tag()}</td></tr></table>
      <div style="display: flex; justify-content: center">${tag()}</div>
      <figure style="display: table; margin: 0 auto">${tag()}</figure>`,
      );
      for (const element of await page.locator(name).all()) {
        const { x, width } = await element.boundingBox();
        expect([x >= 0, width > 240, x + width <= 360], `${width} px at ${x}`).toEqual([
          true,
          true,
          true,
        ]);
      }
    });

    test('a sticky header stays over it', async ({ page }) => {
      const header =
        '<div style="position: sticky; top: 0; height: 300px; background: #010203"></div>';
      await post(page, name, `${header}${tag()}<div style="height: 3000px"></div>`);
      await page.evaluate(() => scrollTo(0, 250));
      expect(await colourAt(page, 0, 3)).toBe('#010203');
    });

    test('it traps neither the wheel, touch nor keys', async ({ page }) => {
      await post(page, name, `${tag()}<div style="height: 3000px"></div>`);
      await expect(board(page)).toHaveCSS('touch-action', /pan-y/);
      await page.keyboard.press('ArrowRight');
      expect(await read(page, 'step')).toBe(0);
      await board(page).click();
      await page.keyboard.press('ArrowRight');
      expect(await read(page, 'step')).toBe(1);
      await page.keyboard.press('Tab');
      await expect(board(page)).not.toBeFocused();
      await page.mouse.wheel(0, 100);
      await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
    });

    test('with reduced motion, autoplay shows the finished picture', async ({ page }) => {
      await page.emulateMedia({ reducedMotion: 'reduce' });
      await post(page, name, tag('autoplay loop'));
      expect(await read(page, 'step')).toBe(20);
      await expect(button(page, 'Play')).toBeVisible();
    });
  });
}

test.describe('only <bfs-puzzle>', () => {
  test('a bad board or attribute is named in an alert, and a good one recovers', async ({
    page,
  }) => {
    await post(page, 'bfs-puzzle', '<bfs-puzzle board="R../.x./..G"></bfs-puzzle>');
    await expect(page.getByRole('alert')).toContainText(/row 2, column 2/i);
    expect(await read(page, 'answer')).toBeNull();
    await write(page, { board: 42 });
    await expect(page.getByRole('alert')).toContainText('board');
    await write(page, { board: BLOCK.map((row) => [...row].map(Number)) });
    await expect(page.getByRole('alert')).toHaveCount(0);
    await setAttribute(page, 'order', 'UUUU');
    await expect(page.getByRole('alert')).toContainText('order');
    expect(await read(page, 'answer')).toBe(7);
  });

  test('attributes that change nothing keep the edits, the step and the playback', async ({
    page,
  }) => {
    await post(
      page,
      'bfs-puzzle',
      `<bfs-puzzle board="${RICOCHET.join('/')}" mode="edit" step="3"></bfs-puzzle>`,
    );
    await figure(page).evaluate((element) => {
      window.heard = [];
      element.addEventListener('step', () => window.heard.push(element.step));
      element.board = '00000/00000/00000';
    });
    await clickCell(page, 2, 0);
    await setAttribute(page, 'puzzle', 'block');
    expect((await read(page, 'board'))[2]).toBe('10000');
    expect(await page.evaluate(() => window.heard)).toEqual([]);
    await setAttribute(page, 'autoplay', '');
    await setAttribute(page, 'mode', 'watch');
    await expect(button(page, 'Pause')).toBeVisible();
  });

  test('before it is ready the last write wins, and an editor may start blank', async ({
    page,
  }) => {
    await post(page, 'bfs-puzzle', '<bfs-puzzle mode="edit" puzzle="block"></bfs-puzzle>');
    expect(await read(page, 'board')).toEqual(Array(5).fill('00000'));
    const rows = await page.evaluate(async () => {
      const element = document.createElement('bfs-puzzle');
      element.board = 'R.G';
      element.setAttribute('board', 'G.R');
      await element.ready;
      return element.board;
    });
    expect(rows).toEqual(['G.R']);
  });
});

test('<bfs-figure> refuses all but canonical rows of a named puzzle, and recovers', async ({
  page,
}) => {
  await post(
    page,
    'bfs-figure',
    '<bfs-figure board="R./.G" mode="edit"><b>A picture</b></bfs-figure>',
  );
  await expect(page.getByRole('alert')).toContainText('puzzle must name');
  await expect(page.getByText('A picture')).toBeVisible();
  await setAttribute(page, 'puzzle', 'ricochet');
  for (const bad of ['R../.x./..G', 'R../.G', '["R.", ".G"]', 'R.\n.G', 'R./..', '', 42]) {
    expect(await read(page, 'answer')).toBe(2);
    await write(page, { board: bad });
    await expect(page.getByRole('alert'), `${bad}`).toContainText(/board/);
    expect(await read(page, 'answer')).toBeNull();
    await write(page, { board: ['R.', '.G'] });
    await expect(page.getByRole('alert')).toHaveCount(0);
  }
  await board(page).click({ position: { x: 5, y: 5 } });
  await setAttribute(page, 'order', 'UUUU');
  await expect(page.getByRole('alert')).toContainText('order');
  expect([await read(page, 'board'), await read(page, 'answer')]).toEqual([['R.', '.G'], 2]);
});

for (const [first, second] of [TAGS, TAGS.toReversed()]) {
  test(`both scripts work on one page, ${first}.js first`, async ({ page }) => {
    const attributes = (prefix) => `${prefix}puzzle="block" ${prefix}board="${BLOCK.join('/')}"`;
    const both = TAGS.map(
      (name) =>
        `<${name} ${attributes('')}></${name}><div data-${name} ${attributes('data-')}></div>`,
    );
    await post(page, first, both.join(''));
    await page.addScriptTag({ path: `dist/${second}.js` });
    for (const name of TAGS) {
      await button(page.locator(name).last(), 'To the end').click();
      await expect(page.locator(`${name} .sentence`)).toContainText(['The start', '7 moves']);
    }
  });
}
