import { test as base, expect } from '@playwright/test';
import { serve } from '../../cli/server.ts';
import { asRegular } from './helpers.ts';

/** `site` is the built site's address. Any console error or uncaught exception fails the test. */
export const test = base.extend({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      // Serving dist puts the site under a sub-path, as on most static hosts.
      const { server, url } = await serve('dist', 0);
      await use(`${url}site/`);
      server.closeAllConnections();
      server.close();
    },
    { scope: 'worker' },
  ],
  /** Patterns for the errors that a test provokes on purpose. */
  expectedErrors: [[], { option: true }],
  isNewcomer: [false, { option: true }],
  page: async ({ page, expectedErrors, isNewcomer }, use) => {
    if (!isNewcomer) await asRegular(page.context());
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.stack ?? error.message));
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    await use(page);
    expect(errors.filter((text) => !expectedErrors.some((known) => known.test(text)))).toEqual([]);
  },
});

export { expect };
