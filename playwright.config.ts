import { defineConfig } from '@playwright/test';

const IS_LINUX = process.platform === 'linux';
const TOUR = 'tour.spec.ts';
/** Between them these play every game, and show that no motion gets in the way of a key or a click. */
const INPUT = '{first-words,input-alone,keys,young-players}.spec.ts';
/** These drive GTK and X11, or lean on Linux's own file system. */
const LINUX_ONLY = '*.linux.spec.ts';

export default defineConfig<{ reducesMotion: boolean }>({
  testDir: 'e2e',
  // The tour's legs are the longest tests, so they start first, and are shared among the workers.
  projects: [
    { name: 'tour', testMatch: TOUR, fullyParallel: true },
    { name: 'input', testMatch: INPUT },
    // With no graphics card, drawing motion is a good part of a test's time. These ask for less.
    {
      name: 'play',
      testIgnore: [TOUR, INPUT, ...(IS_LINUX ? [] : [LINUX_ONLY])],
      use: { reducesMotion: true },
    },
  ],
  // Only on Linux can each worker have a desktop of its own.
  workers: IS_LINUX ? 2 : 1,
  forbidOnly: true,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
});
