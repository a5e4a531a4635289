import { defineConfig } from '@playwright/test';
import everyday from '../../playwright.config';

export default defineConfig({
  ...everyday,
  testDir: '.',
  projects: [{ testMatch: '*.service.ts' }],
  workers: 1,
  outputDir: '../../test-results',
});
