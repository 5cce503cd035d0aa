import { type Browser, chromium } from '@playwright/test';
import { CHROMIUM_ARGS, ensureChromium } from '../scripts/browser.ts';

export const VIEWPORT = { width: 1280, height: 800 };
export const TERRAINS = ['open', '20% walls', 'winding maze'];

export const nameOf = (chrome: Browser): string => `Chromium ${chrome.version().split('.')[0]}`;

export async function inChromium(use: (chrome: Browser) => Promise<void>): Promise<void> {
  const chrome = await chromium.launch({ executablePath: ensureChromium(), args: CHROMIUM_ARGS });
  try {
    await use(chrome);
  } finally {
    await chrome.close();
  }
}
