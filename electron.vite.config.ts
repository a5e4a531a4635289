import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'electron-vite';
import { resolve } from 'node:path';
import { writePictures } from './scripts/pictures';

const PUBLIC = resolve('.cache/public');

// A sandboxed preload has to be CommonJS, and the main process starts sooner as CommonJS too.
const COMMON_JS = {
  format: 'cjs',
  entryFileNames: '[name].cjs',
  chunkFileNames: '[name]-[hash].cjs',
} as const;

export default defineConfig({
  main: {
    build: { minify: true, rolldownOptions: { input: 'electron/main.ts', output: COMMON_JS } },
  },
  preload: {
    build: { rolldownOptions: { input: 'electron/preload.ts', output: COMMON_JS } },
  },
  renderer: {
    root: 'renderer',
    publicDir: PUBLIC,
    plugins: [
      svelte(),
      { name: 'pictures', config: () => writePictures('resources/lists', PUBLIC) },
    ],
    build: {
      minify: true,
      // The content security policy allows no data: addresses.
      assetsInlineLimit: 0,
      rolldownOptions: { input: 'renderer/index.html' },
    },
  },
});
