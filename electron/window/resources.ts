import { app } from 'electron';
import { join } from 'node:path';

/** Installed, these stay outside the app's archive, so that the word lists are plain files. */
export function resourcePath(name: string): string {
  return join(app.isPackaged ? process.resourcesPath : join(app.getAppPath(), 'resources'), name);
}
