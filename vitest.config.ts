import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vitest/config';
import { lineIcons } from './scripts/line-icons';

export default defineConfig({
  plugins: [lineIcons(), svelte({ configFile: 'renderer/svelte.config.js' })],
  // Components under test are mounted, which takes Svelte's browser build.
  environments: { client: { resolve: { conditions: ['browser'] } } },
  test: {
    server: { deps: { inline: [/@testing-library\/svelte/] } },
    projects: [
      // These change no global, so they can share the modules that they load.
      {
        extends: true,
        test: { name: 'pure', include: ['{resources,shared}/**/*.test.ts'], isolate: false },
      },
      {
        extends: true,
        test: {
          name: 'app',
          include: ['{electron,renderer,scripts}/**/*.test.ts'],
          globalSetup: ['scripts/bundle-test-worker.ts'],
        },
      },
    ],
    setupFiles: ['scripts/seed-property-tests.ts'],
    testTimeout: 60_000,
    // The default leaves one core free, which on two cores is half of them.
    maxWorkers: '100%',
  },
});
