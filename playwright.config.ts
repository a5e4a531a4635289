import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: 'e2e',
  // These drive GTK and X11, or lean on Linux's own file system.
  testIgnore: process.platform === 'linux' ? [] : ['*.linux.spec.ts'],
  // Two apps on one desktop would take the keyboard from each other.
  workers: 1,
  forbidOnly: true,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
});
