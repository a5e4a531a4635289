import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vitest/config';
import { lineIcons } from './scripts/line-icons';

/** These stand in for a module, which only works on one that has not been loaded yet. */
const MOCKING = [
  'electron/data/{interruptions,saving,upgrade}.test.ts',
  'electron/backup/backup.test.ts',
];

export default defineConfig({
  plugins: [lineIcons(), svelte({ configFile: 'renderer/svelte.config.js' })],
  // Components under test are mounted, which takes Svelte's browser build.
  environments: { client: { resolve: { conditions: ['browser'] } } },
  test: {
    server: { deps: { inline: [/@testing-library\/svelte/] } },
    projects: [
      // Loading modules takes longer than most tests do, so the files of a project share theirs.
      {
        extends: true,
        test: {
          name: 'rules and storage',
          include: ['{electron,resources,scripts,shared}/**/*.test.ts'],
          exclude: MOCKING,
          isolate: false,
          globalSetup: ['scripts/bundle-test-worker.ts'],
        },
      },
      {
        extends: true,
        test: { name: 'panels', include: ['renderer/**/*.test.ts'], isolate: false },
      },
      { extends: true, test: { name: 'mocking', include: MOCKING } },
    ],
    setupFiles: ['scripts/seed-property-tests.ts'],
    testTimeout: 60_000,
    // The default leaves one core free, which on two cores is half of them.
    maxWorkers: '100%',
  },
});
