import Store from 'electron-store';
import { basename, dirname } from 'node:path';
import type { Writer } from './versioned';

/**
 * electron-store throws on a damaged file, or wipes it, so StoredFile does the reading and checking.
 * By the time this runs, anything damaged has been set aside.
 */
export const writeThroughStore: Writer = (path, content) => {
  const store = new Store({
    cwd: dirname(path),
    name: basename(path, '.json'),
    clearInvalidConfig: true,
    accessPropertiesByDotNotation: false,
  });
  store.store = { ...content };
};
