// Finds a Chromium for the tests and the benchmark, and installs one where there is none.
import { existsSync } from 'node:fs';
import { chromium } from '@playwright/test';
import which from 'which';
import { fail, tryRun } from './run.ts';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

const UNWANTED_FEATURES = [
  // Each new window would spend a second of processor time on its address bar.
  ...['WebUIOmniboxPopup', 'WebUIOmniboxAimPopup', 'AimEnabled', 'LensOverlay'],
  // This list takes the place of Playwright's, which keeps the browser steady and off the network.
  ...['PaintHolding', 'DestroyProfileOnBrowserClose', 'HttpsUpgrades', 'MediaRouter'],
  ...['OptimizationHints', 'NetworkTimeServiceQuerying', 'PreconnectToSearch'],
];

export const CHROMIUM_ARGS = [`--disable-features=${UNWANTED_FEATURES.join()}`];

export function onPath(names: string[]): string | undefined {
  return names.map((name) => which.sync(name, { nothrow: true }) ?? undefined).find(Boolean);
}

export function findChromium(): string | undefined {
  return (
    process.env.CHROME_PATH ??
    onPath(NAMES) ??
    [...PLACES, chromium.executablePath()].find(existsSync)
  );
}

export function ensureChromium(): string {
  if (!findChromium()) tryRun('playwright', ['install', 'chromium']);
  if (!findChromium() && process.getuid?.() === 0 && onPath(['apt-get'])) {
    tryRun('apt-get', ['update', '-qq']);
    tryRun('apt-get', ['install', '-y', '-qq', 'chromium', 'fonts-nanum']);
  }
  return (
    findChromium() ??
    fail(
      'The browser tests need Chrome or Chromium. Install one, or set CHROME_PATH to its program.',
    )
  );
}
