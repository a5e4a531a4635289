import { createRequire } from 'node:module';
import type * as StoreModule from './electron-store';
import storeModulePath from './electron-store?modulePath';
import type { Writer } from './versioned';

/** Merely parsing electron-store would slow every start, and a write cannot wait for import(). */
export const storeWriter: Writer = (path, content) => {
  const { writeThroughStore }: typeof StoreModule = createRequire(__filename)(storeModulePath);
  writeThroughStore(path, content);
};
