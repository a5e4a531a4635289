import { defineConfig } from '@playwright/test';
import everyday from '../../playwright.config';

export default defineConfig({
  ...everyday,
  testDir: '.',
  testMatch: '*.orca.ts',
  outputDir: '../../test-results',
});
