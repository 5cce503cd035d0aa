// Helpers for a post, whose first figure may be either element, and for the share dialog.
import { PNG } from 'pngjs';
import { button, colourIn, nextFrames } from './helpers.ts';

export const TAGS = ['bfs-puzzle', 'bfs-figure'];
/** A made-up public address, which `hostSite` answers for. */
export const PUBLIC = 'https://site.example/tool/';

export const figure = (page) => page.locator(TAGS.join()).first();
export const board = (page) => figure(page).locator('[part=board]');
export const sentence = (page) => figure(page).locator('.sentence');
export const read = (page, name) => figure(page).evaluate((element, key) => element[key], name);
export const write = (page, values) =>
  figure(page).evaluate((element, given) => void Object.assign(element, given), values);
export const setAttribute = (page, name, value) =>
  figure(page).evaluate((element, pair) => element.setAttribute(...pair), [name, value]);

export async function open(page, address) {
  await page.goto(address);
  await read(page, 'ready');
  await nextFrames(page);
}

/** A blank page with one element's script and the given markup. */
export async function post(page, tag, body) {
  await page.setContent(`<!doctype html><html lang="en"><title>Post</title>${body}`);
  await page.addScriptTag({ path: `dist/${tag}.js` });
  await read(page, 'ready');
  await nextFrames(page);
}

/** The colour on the screen in a cell, left of its middle and so clear of its number. */
export async function colourAt(page, row, col) {
  await nextFrames(page);
  const image = PNG.sync.read(await page.screenshot({ scale: 'css' }));
  const [box, rows] = [await board(page).boundingBox(), await read(page, 'board')];
  const side = box.width / rows[0].length;
  return colourIn(image, box.x + (col + 0.25) * side, box.y + (row + 0.5) * side);
}

/** Serves dist/site at the public address, to every page of a context. */
export const hostSite = (context) =>
  context.route(`${PUBLIC}**`, (route) => {
    const file = new URL(route.request().url()).pathname.replace('/tool/', '') || 'index.html';
    return route.fulfill({ path: `dist/site/${file}` });
  });

export const dialog = (page) => page.getByRole('dialog');
export const choose = (page, label, value) =>
  dialog(page).getByRole('combobox', { name: label }).selectOption(value);
/** The text that the dialog has made, once it has. */
export const madeText = (page) => dialog(page).locator('textarea').inputValue();

export async function share(page, host, format) {
  await button(page, 'Share').click();
  await button(page, host).click();
  if (format) await choose(page, 'Format', format);
}
