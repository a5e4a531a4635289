import { app } from 'electron';
import { existsSync } from 'node:fs';
import { mayHaveGraphicsCard } from './platform/graphics';

/** Has to be called before the app is ready. Chromium ignores a feature that it no longer has. */
export function setUpChromium(): void {
  // An offline game has no use for network and audio processes, which cost time and memory.
  app.commandLine.appendSwitch('enable-features', 'NetworkServiceInProcess2');
  // Nor for the large cache of free memory that each thread keeps.
  app.commandLine.appendSwitch(
    'disable-features',
    'AudioServiceOutOfProcess,PartitionAllocLargeThreadCacheSize',
  );
  // Otherwise the page lets tens of megabytes of garbage pile up before it collects any.
  // The second flag brings the first collection forward, into the first game.
  app.commandLine.appendSwitch('js-flags', '--optimize-for-size --initial-old-space-size=4');
  // Chromium would find that out only by starting graphics processes that fail.
  if (!mayHaveGraphicsCard(process.platform, existsSync)) app.disableHardwareAcceleration();
  // Without this, Linux never offers its voices.
  app.commandLine.appendSwitch('enable-speech-dispatcher');
}
