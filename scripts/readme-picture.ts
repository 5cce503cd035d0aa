// Remakes the pictures of the READMEs and the manual, by using the page as a user would.
// `npx tsx scripts/readme-picture.ts [DIST]` needs a build, by default the one in `dist/`.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { type Browser, chromium } from '@playwright/test';
import { checkWords } from '../www/i18n/check.ts';
import type { Lang } from '../www/i18n/lang.ts';
import { pageWords } from '../www/i18n/page.ts';
import { replayWords } from '../www/i18n/replay.ts';
import { shareWords } from '../www/i18n/share.ts';
import { ensureChromium } from './browser.ts';

const BOARD = '0000011/0001000/0001000/0010000/0100010/0000010/0000010';
const SOURCE = readFileSync('scripts/readme-picture.py', 'utf8');

/** The English one is the site's preview for chat apps too, which sets its shape. */
const SCREENS = { en: 'www/static/preview.png', ko: 'docs/cause.ko.png' };

async function captureCause(browser: Browser, address: string, lang: Lang): Promise<void> {
  const page = await browser.newPage({ locale: lang, viewport: { width: 1280, height: 672 } });
  await page.goto(`${address}?puzzle=block`);
  await page.getByRole('button', { name: pageWords[lang].tryWrong }).click();
  await page.locator('.line-cause').waitFor();
  // The wrong move is eased in.
  await page.waitForTimeout(1500);
  await page.screenshot({ path: SCREENS[lang] });
  await page.close();
}

async function exportPicture(browser: Browser, address: string, lang: Lang): Promise<void> {
  const page = await browser.newPage({ locale: lang });
  const press = (name: string) => page.getByRole('button', { name, exact: true }).click();
  await page.goto(address);
  await press(pageWords[lang].folds.more);
  await page.getByRole('button', { name: pageWords[lang].drawers.text }).click();
  await page.getByLabel(pageWords[lang].text.title).fill(BOARD);
  await page.getByRole('tab', { name: pageWords[lang].reasons.check }).click();
  await page.getByRole('textbox', { name: checkWords[lang].editor }).fill(SOURCE);
  await press(replayWords[lang].watch);
  await page.getByRole('button', { name: replayWords[lang].toNote }).waitFor();
  await press(pageWords[lang].share);
  await press(shareWords[lang].hosts.github);
  await page.getByLabel(shareWords[lang].withOwnCode).check();
  await page.waitForTimeout(1500);
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name: shareWords[lang].download }).click(),
  ]);
  await download.saveAs(`docs/wrong-step.${lang}.svg`);
  await page.close();
}

const browser = await chromium.launch({ executablePath: ensureChromium() });
const server = spawn(process.execPath, [`${process.argv[2] ?? 'dist'}/cli.js`, '--port', '0'], {
  stdio: ['ignore', 'pipe', 'inherit'],
});
try {
  const [printed] = await once(server.stdout, 'data');
  const address = /http\S+/.exec(`${printed}`)?.[0] ?? '';
  for (const lang of ['en', 'ko'] as const) await captureCause(browser, address, lang);
  await exportPicture(browser, address, 'en');
} finally {
  server.kill();
  await browser.close();
}
