import { rmSync } from 'node:fs';
import { join } from 'node:path';

/**
 * electron-builder removes Electron's welcome app only from a runtime that it downloaded itself.
 * @param {import('electron-builder').AfterPackContext} context
 */
export default function dropDefaultApp({ appOutDir }) {
  rmSync(join(appOutDir, 'resources/default_app.asar'), { force: true });
}
