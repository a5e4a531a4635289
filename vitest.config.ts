import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  plugins: [svelte({ configFile: 'renderer/svelte.config.js' })],
  test: {
    include: ['{electron,renderer,resources,scripts,shared}/**/*.test.ts'],
    setupFiles: ['scripts/seed-property-tests.ts'],
    testTimeout: 60_000,
    // The default leaves one core free, which on two cores is half of them.
    maxWorkers: '100%',
  },
});
