import { app } from 'electron';
import { existsSync } from 'node:fs';
import { mayHaveGraphicsCard } from './graphics';

/** Has to be called before the app is ready. */
export function setUpChromium(): void {
  // Chromium would find that out only by starting graphics processes that fail.
  if (!mayHaveGraphicsCard(process.platform, existsSync)) app.disableHardwareAcceleration();
  // Without this, Linux never offers its voices.
  app.commandLine.appendSwitch('enable-speech-dispatcher');
}
