// Helpers for a post with either element, and for the share dialog.
import { button, post as postWith } from './helpers.ts';

/** A made-up public address, which `hostSite` answers for. */
export const PUBLIC = 'https://site.example/tool/';

export const post = (page, tag, body) => postWith(page, body, tag);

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
