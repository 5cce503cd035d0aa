import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { PNG } from 'pngjs';
import { PALETTES } from '../../www/scene/palette.ts';

export const RICOCHET = ['...D..R', '.D.G...', '....D.D', 'D....D.', '..D....'];
export const BLOCK = ['00011', '00010', '01011', '11001', '00000'];
export const LIGHT = PALETTES.light;
export const DARK = PALETTES.dark;

export const PUZZLES = {
  ricochet: 'Ricochet Robot',
  block: 'Moving Block',
  maze: 'Game Map',
  lever: 'Maze Escape',
};
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

export const TAGS = ['bfs-puzzle', 'bfs-figure'];

export const figure = (page) => page.locator(TAGS.join()).first();
export const board = (page) => figure(page).locator('[part=board]');
export const sentence = (page) => figure(page).locator('.sentence');
export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const tab = (page, name) => page.getByRole('tab', { name, exact: true });
export const read = (page, name) => figure(page).evaluate((element, key) => element[key], name);
export const write = (page, values) =>
  figure(page).evaluate((element, given) => void Object.assign(element, given), values);
export const setAttribute = (page, name, value) =>
  figure(page).evaluate((element, pair) => element.setAttribute(...pair), [name, value]);
export const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());
export const nextFrames = (page) =>
  page.evaluate(
    () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
  );

export const picker = (page) => page.locator('#picker');

export async function pick(page, problem) {
  await picker(page).click();
  await page.locator('.problems').getByRole('button', { name: problem }).click();
}

/** Makes a context that of someone who has been here: the folds are open, and Share knows the host. */
export function asRegular(context) {
  return context.addInitScript(() => {
    if (!location.pathname.match(/^\/(site|tool)\//)) return;
    try {
      localStorage['bfs-puzzle.v2.unfolded'] ??= 'tools examples solution more share';
      localStorage['bfs-puzzle.host'] ??= 'tistory';
    } catch {
      // Some tests block or fill the storage.
    }
  });
}

export async function open(page, address) {
  await page.goto(address);
  await read(page, 'ready');
  await nextFrames(page);
}

export async function reload(page) {
  await page.reload();
  await read(page, 'ready');
  await nextFrames(page);
}

export async function newTab(page, address) {
  const other = await page.context().newPage();
  await open(other, address);
  return other;
}

/** Opens a drawer of the page or a fold of the element, unless it is open. */
export async function unfold(page, name) {
  if ((await button(page, name).getAttribute('aria-expanded')) === 'false')
    await button(page, name).click();
  await nextFrames(page);
}

/** Presses keys such as `Left Down w`, where a word is an arrow. */
export async function press(page, keys) {
  for (const key of keys.split(' '))
    await page.keyboard.press(key.length > 1 ? `Arrow${key}` : key);
}

/** A blank page with one element's script and the given markup. */
export async function post(page, body, tag = 'bfs-puzzle') {
  await page.setContent(`<!doctype html><html lang="en"><title>Post</title>${body}`);
  await page.addScriptTag({ path: `dist/${tag}.js` });
  await read(page, 'ready');
  await nextFrames(page);
}

/** Serves one page of a blog on an origin of its own, for as long as `use` runs. */
export async function withBlog(html, headers, use) {
  const server = createServer((request, response) => {
    if (request.url !== '/') response.writeHead(204).end();
    else
      response.writeHead(200, { 'content-type': 'text/html; charset=utf-8', ...headers }).end(html);
  });
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  try {
    await use(`http://127.0.0.1:${server.address().port}/`);
  } finally {
    server.closeAllConnections();
    server.close();
  }
}

/** The place in the window of a cell's middle. Fractions and cells off the board are allowed. */
export async function placeOf(page, row, col) {
  const [box, rows] = [await board(page).boundingBox(), await read(page, 'board')];
  const side = box.width / rows[0].length;
  return [box.x + (col + 0.5) * side, box.y + (row + 0.5) * side];
}

export async function clickCell(page, row, col) {
  await page.mouse.click(...(await placeOf(page, row, col)));
}

/** Drags in one jump, as a very fast hand does. */
export async function drag(page, from, to) {
  const [start, end] = [await placeOf(page, ...from), await placeOf(page, ...to)];
  await page.mouse.move(...start);
  await page.mouse.down();
  await page.mouse.move(...end);
  await page.mouse.up();
}

/** Moves fingers, each along its own list of places. */
export async function touch(page, ...fingers) {
  const device = await page.context().newCDPSession(page);
  const send = (type, touchPoints) =>
    device.send('Input.dispatchTouchEvent', { type, touchPoints });
  for (let i = 0; i < fingers[0].length; i++) {
    const points = fingers.map((places, id) => ({ id, x: places[i][0], y: places[i][1] }));
    await send(i ? 'touchMove' : 'touchStart', points);
  }
  await send('touchEnd', []);
}

/** Moves one finger in a line, and lets it rest before it lifts, so that no scroll flies on. */
export async function swipe(page, [x, y], [right, down]) {
  const device = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  const send = (type, seconds, ...touchPoints) =>
    device.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: start + seconds });
  await send('touchStart', 0, { x, y });
  for (const share of [0.25, 0.5, 0.75, 1])
    await send('touchMove', share / 100, { x: x + right * share, y: y + down * share });
  await send('touchEnd', 0.2);
  await nextFrames(page);
}

export function colourIn({ data, width }, x, y) {
  const at = 4 * (Math.floor(y) * width + Math.floor(x));
  return `#${Buffer.from(data.subarray(at, at + 3)).toString('hex')}`;
}

/** The colour on the screen in a cell: left of its middle by default, clear of its number. */
export async function colourAt(page, row, col, left = 0.25) {
  await nextFrames(page);
  const image = PNG.sync.read(await page.screenshot({ scale: 'css' }));
  return colourIn(image, ...(await placeOf(page, row, col - left)));
}

/** The red, green, blue and alpha of each pixel on the board's canvas. */
export async function pixelsOfBoard(page) {
  await nextFrames(page);
  const canvas = board(page).locator('canvas').first();
  const url = await canvas.evaluate((it) => it.toDataURL());
  return PNG.sync.read(Buffer.from(url.split(',')[1], 'base64')).data;
}

/** The most that two such pictures differ by, in any channel of any pixel. */
export const furthestApart = (one, other) =>
  one.reduce((most, it, at) => Math.max(most, Math.abs(it - other[at])), 0);

/** Edges are rounded a little differently under a clip. */
export const lookAlike = (one, other) => furthestApart(one, other) < 12;

export async function paste(page, text) {
  await page.evaluate((pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', pasted);
    document.body.dispatchEvent(
      new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }),
    );
  }, text);
}

export async function violations(page) {
  await nextFrames(page);
  await page.evaluate(readFileSync('node_modules/axe-core/axe.min.js', 'utf8'));
  const found = await page.evaluate(async () => (await axe.run({ preload: false })).violations);
  return found.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.target).join(' | ')}`);
}
