import { defineConfig } from '@playwright/test';

const IS_LINUX = process.platform === 'linux';
const TOUR = 'tour.spec.ts';
/** These drive GTK and X11, or lean on Linux's own file system. */
const LINUX_ONLY = '*.linux.spec.ts';

export default defineConfig({
  testDir: 'e2e',
  // The tour's legs are the longest tests, so they start first, and are shared among the workers.
  projects: [
    { name: 'tour', testMatch: TOUR, fullyParallel: true },
    { name: 'play', testIgnore: IS_LINUX ? [TOUR] : [TOUR, LINUX_ONLY] },
  ],
  // Only on Linux can each worker have a desktop of its own.
  workers: IS_LINUX ? 2 : 1,
  forbidOnly: true,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
});
