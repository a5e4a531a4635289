import { app } from 'electron';
import { mkdtempSync, readlinkSync, rmdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Launch } from '../../shared/bridge/launch';

/** Tries it, because permissions say nothing of a full disk. */
function hasRoomIn(folder: string): boolean {
  try {
    rmdirSync(mkdtempSync(join(folder, 'guesswork-')));
    return true;
  } catch {
    return false;
  }
}

/** Outside Windows, Chromium's lock is a link to "host-pid". */
function isLockHeld(dataFolder: string): boolean {
  try {
    const holder = Number(/\d+$/.exec(readlinkSync(join(dataFolder, 'SingletonLock')))?.[0]);
    // Signal 0 only asks whether the process is there.
    return holder !== process.pid && process.kill(holder, 0);
  } catch {
    return false;
  }
}

/** True when a running Guesswork has taken this launch over. */
export function handOver(launch: Launch): boolean {
  if (app.requestSingleInstanceLock(launch)) return false;
  // A lock that cannot be made is refused in the same way. Play then goes on without it.
  const dataFolder = app.getPath('userData');
  return isLockHeld(dataFolder) || [dataFolder, app.getPath('temp')].every(hasRoomIn);
}
