import { writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Plugin } from 'vite';
import { licenceNotice } from './licence-notice';

const INTRODUCTION = `Guesswork includes the code, fonts and pictures below. The notices for Electron
and Chromium come with them, in LICENSE.electron.txt and LICENSES.chromium.html.`;
const RULE = `\n\n${'-'.repeat(80)}\n\n`;

export function packageFolderOf(file: string): string | undefined {
  return /^[^\0]*node_modules\/(@[^/]+\/)?[^/]+/.exec(file.replaceAll('\\', '/'))?.[0];
}

/**
 * Makes plugins that between them write the licences of every package in their bundles to one file.
 * Vite's own `build.license` sees only the code of one bundle, and so would miss the fonts.
 */
export function noticesWriter(path: string, copiedPackages: string[]): () => Plugin {
  const folders = new Set(copiedPackages.map((name) => resolve('node_modules', name)));
  return () => ({
    name: 'third-party-notices',
    apply: 'build',
    generateBundle(_options, bundle) {
      const sources = Object.values(bundle).flatMap((output) =>
        output.type === 'chunk' ? output.moduleIds : output.originalFileNames,
      );
      for (const folder of sources.map(packageFolderOf)) {
        if (folder) folders.add(resolve(this.environment.config.root, folder));
      }
    },
    writeBundle() {
      const notices = new Set([...folders].map(licenceNotice).sort());
      writeFileSync(path, `${[INTRODUCTION, ...notices].join(RULE)}\n`);
    },
  });
}
