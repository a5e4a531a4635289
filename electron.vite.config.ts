import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'electron-vite';
import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Plugin } from 'vite';
import { lineIcons } from './scripts/line-icons';
import { catalogueFiles } from './scripts/messages/plugin';
import { writePictures } from './scripts/pictures';
import { noticesWriter } from './scripts/release/notices';

const MAPS_FOLDER = resolve('node_modules/pdfjs-dist/cmaps');
const PUBLIC = resolve('.cache/public');

// A sandboxed preload has to be CommonJS, and the main process starts sooner as CommonJS too.
const COMMON_JS = {
  format: 'cjs',
  entryFileNames: '[name].cjs',
  chunkFileNames: '[name]-[hash].cjs',
} as const;

// V8 otherwise caches only the top level, and compiles every function again at each start.
const COMPILED_AT_ONCE = { postBanner: '//# allFunctionsCalledOnLoad' };

// Each file is a request to the main process. Left alone, the bundler makes one of every icon.
const FEW_FILES = {
  groups: [
    { name: 'start', tags: ['$initial' as const] },
    {
      name: 'common',
      test: /icon\/|renderer.(widgets|help)|play.Panel|art.(Confetti|Mascot)/,
      minShareCount: 2,
    },
    { name: 'board', test: /renderer.board/, minShareCount: 2 },
    { name: 'lists', test: /renderer.lists/, minShareCount: 3 },
    { name: 'play', test: /renderer.(play|art)/, minShareCount: 3 },
  ],
};

// On a busy machine the bundler would print a table of timings with every build.
const checks = { bundlerTimings: false };

// Only electron-store's `schema` and `migrations` options use these, which would load at every start.
const WITHOUT_STORE_EXTRAS: Plugin = {
  name: 'without-store-extras',
  enforce: 'pre',
  resolveId: (id, importer) =>
    /^(ajv|semver)/.test(id) && /node_modules.conf\b/.test(importer ?? '') ? '\0unused' : undefined,
  load: (id) => (id === '\0unused' ? 'export const Ajv2020 = null; export default {};' : undefined),
};

// `diff` does not say that its files stand alone, so one function would bring all of them.
const treeshake = { moduleSideEffects: [{ test: /node_modules.diff./, sideEffects: false }] };

// The PDF reader's character maps go beside the list worker, where this module then points.
const CHARACTER_MAPS: Plugin = {
  name: 'character-maps',
  load(id) {
    if (!id.endsWith('/formats/character-maps.ts')) return undefined;
    for (const name of readdirSync(MAPS_FOLDER)) {
      const source = readFileSync(join(MAPS_FOLDER, name));
      this.emitFile({ type: 'asset', fileName: `cmaps/${name}`, source });
    }
    return "export const CHARACTER_MAPS = __dirname + '/cmaps';";
  },
};

const notices = noticesWriter('out/THIRD-PARTY-NOTICES.txt', [
  '@iconify-json/fluent-emoji-flat',
  'cldr-misc-full',
  'lucide-static',
  'pdfjs-dist',
]);

export default defineConfig({
  main: {
    plugins: [WITHOUT_STORE_EXTRAS, CHARACTER_MAPS, catalogueFiles(), notices()],
    build: {
      minify: true,
      // The PDF reader is one large piece, which only the list worker loads.
      chunkSizeWarningLimit: 2000,
      rolldownOptions: {
        input: 'electron/main.ts',
        output: COMMON_JS,
        treeshake,
        // unpdf looks there for fonts to draw with, and nothing is drawn here.
        transform: { define: { 'import.meta.resolve': 'undefined' } },
        checks,
      },
    },
  },
  preload: {
    plugins: [notices()],
    build: { rolldownOptions: { input: 'electron/preload.ts', output: COMMON_JS, checks } },
  },
  renderer: {
    root: 'renderer',
    publicDir: PUBLIC,
    plugins: [
      lineIcons(),
      // Otherwise each of some hundreds of small templates starts an HTML parser.
      svelte({ compilerOptions: { fragments: 'tree' } }),
      { name: 'pictures', config: () => writePictures('resources/lists', PUBLIC) },
      notices(),
    ],
    worker: { plugins: () => [notices()], rolldownOptions: { checks } },
    build: {
      minify: true,
      // The minifier cannot parse a style query that compares two values.
      cssMinify: false,
      modulePreload: { polyfill: false },
      // The content security policy allows no data: addresses.
      assetsInlineLimit: 0,
      // Absolute, or the development server looks for it under the root and finds no dependencies.
      rolldownOptions: {
        input: resolve('renderer/index.html'),
        output: { ...COMPILED_AT_ONCE, codeSplitting: FEW_FILES },
        treeshake,
        checks,
      },
    },
  },
});
