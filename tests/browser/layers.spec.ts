import { bundle } from '../../scripts/build/bundle.ts';
import { expect, test } from './fixtures.ts';
import { button } from './helpers.ts';

/** An element that only watches, and takes its board in the form that links have. */
const WATCH_ONLY = `
  import { defineElement } from './figure/element.ts';
  import { Figure } from './figure/figure.ts';
  import { watchFace } from './figure/keys.ts';
  import css from './figure/styles/index.css';
  import { decodeBoard } from './model/read-link.ts';
  defineElement({
    tag: 'watch-only', css, face: watchFace,
    create: (host, settings) => new Figure(settings),
    load: (figure, text) => figure.open(decodeBoard(text)),
  });`;

test('the figure runs in a script without editing, play or the reader', async ({ page }) => {
  const { outputFiles, metafile, warnings } = await bundle({
    stdin: { contents: WATCH_ONLY, resolveDir: 'www', loader: 'ts' },
    ...{ format: 'iife', write: false, metafile: true },
  });
  const files = Object.keys(metafile.inputs);
  expect(files).toContain('www/model/player.ts');
  const above = /^www\/.*\b(widget|edit|editor|game|desk|workspace|read|lesson|solve|check)[./]/;
  expect([...files.filter((file) => above.test(file)), ...warnings]).toEqual([]);

  await page.setContent('<watch-only board="ricochet-5x7-0x6x0-1x3-b8808321-i94d"></watch-only>');
  await page.addScriptTag({ content: outputFiles[0].text });
  await button(page, 'To the end').click();
  await expect(page.locator('.sentence')).toContainText('the shortest path is 7 moves');
});
