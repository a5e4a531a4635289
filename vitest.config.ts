import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{electron,renderer,resources,scripts,shared}/**/*.test.ts'],
    setupFiles: ['scripts/seed-property-tests.ts'],
    testTimeout: 60_000,
  },
});
