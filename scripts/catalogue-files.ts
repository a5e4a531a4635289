import type { Plugin } from 'vite';
import { CATALOGUES } from '../shared/messages/catalogues';

/** Gives each language a file of its own beside the main process, so that only one is ever read. */
export function catalogueFiles(): Plugin {
  return {
    name: 'catalogue-files',
    generateBundle() {
      for (const [locale, catalogue] of Object.entries(CATALOGUES)) {
        const source = JSON.stringify(catalogue);
        this.emitFile({ type: 'asset', fileName: `messages/${locale}.json`, source });
      }
    },
  };
}
