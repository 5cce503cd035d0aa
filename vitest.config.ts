import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    testNamePattern: new RegExp(process.env.TEST_NAMES ?? ''),
    projects: [
      { test: { name: 'unit', include: ['tests/unit/**/*.test.ts'], testTimeout: 120_000 } },
      // These need compilers or a second browser, which .ci/run installs.
      {
        test: {
          name: 'toolchains',
          include: ['tests/toolchains/**/*.test.ts'],
          testTimeout: 600_000,
          maxConcurrency: 2,
          hookTimeout: 600_000,
        },
      },
    ],
  },
});
