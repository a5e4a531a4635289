import { app } from 'electron';
import { existsSync } from 'node:fs';
import { appUserModelId, mayHangAtExit, mayHaveGraphicsCard } from './platform';

/** Has to be called before the app is ready. */
export function setUpChromium(): void {
  // Chromium would find that out only by starting graphics processes that fail.
  if (!mayHaveGraphicsCard(process.platform, existsSync)) app.disableHardwareAcceleration();
  const id = appUserModelId(process.platform);
  if (id) app.setAppUserModelId(id);
  // Without this, Linux never offers its voices.
  app.commandLine.appendSwitch('enable-speech-dispatcher');
  if (mayHangAtExit(process.platform)) app.on('quit', (_event, code) => endAtOnce(code));
}

/** By now the window is closed and the family's files are written. Only Chromium's tidying is left. */
function endAtOnce(code: number): void {
  app.releaseSingleInstanceLock();
  // Electron turns `process.exit` into that same tidying.
  (process as typeof process & { reallyExit(code: number): never }).reallyExit(code);
}
