import type ElectronStore from 'electron-store';
import { basename, dirname } from 'node:path';
import type { Writer } from './stored-file';

/**
 * electron-store throws on a damaged file, or wipes it, so StoredFile does the reading and checking.
 * By the time this runs, anything damaged has been set aside.
 */
export const writeThroughStore: Writer = (path, content) => {
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- loading it would slow every start, and a write cannot wait for import().
  const Store: typeof ElectronStore = require('electron-store').default;
  const store = new Store({
    cwd: dirname(path),
    name: basename(path, '.json'),
    clearInvalidConfig: true,
    accessPropertiesByDotNotation: false,
  });
  store.store = { ...content };
};
