import type { Plugin } from 'vite';
import { LOCALES } from '../../shared/languages/locales';
import { compile } from './catalogues';
import { writeMessageTypes } from './types';

/** Gives each language a file of its own beside the main process, so that only one is ever read. */
export function catalogueFiles(): Plugin {
  return {
    name: 'catalogue-files',
    buildStart: writeMessageTypes,
    generateBundle() {
      for (const locale of LOCALES) {
        const source = JSON.stringify(compile(locale));
        this.emitFile({ type: 'asset', fileName: `messages/${locale}.json`, source });
      }
    },
  };
}
