// New files are built in STAGING and renamed to READY in one step. Until that step nothing has
// changed; after it, the swap is finished at the next start if the app is killed halfway.
import { existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { message } from '../../shared/base/message';
import { accept, refuse, type Result } from '../../shared/base/result';
import { causeOf } from './causes';
import { Disk } from './disk';
import { discard, flushFolder, move, numberedPath } from './files';

export const STAGING = 'restore-staging';
export const READY = 'restore-ready';
export const INCOMING = 'incoming';
const KEPT = 'before-restore';

function swapIn(dataFolder: string): string {
  const ready = join(dataFolder, READY);
  const incoming = join(ready, INCOMING);
  for (const name of existsSync(incoming) ? readdirSync(incoming) : []) {
    const [live, old] = [join(dataFolder, name), join(ready, name)];
    // After an interrupted swap both can exist, and neither may be lost.
    if (existsSync(live)) move(live, existsSync(old) ? numberedPath(old) : old);
    move(join(incoming, name), live);
  }
  for (const folder of [dataFolder, ready]) flushFolder(folder);
  rmSync(incoming, { recursive: true, force: true });
  const kept = numberedPath(join(dataFolder, KEPT));
  move(ready, kept);
  flushFolder(dataFolder);
  return kept;
}

/** Gives the folder that keeps the old files. */
export function swapOrStop(dataFolder: string, disk: Disk): Result<string> {
  try {
    return accept(swapIn(dataFolder));
  } catch (error) {
    // The folder holds parts of two families, so saving now would write one over the other.
    disk.stop(message('backup.stopped'));
    return refuse('backup.unfinished', { cause: causeOf(error) });
  }
}

/** Finishes a swap that was past the point of no return, and forgets one that was not. */
export function finishSwap(dataFolder: string, disk: Disk): void {
  discard(join(dataFolder, STAGING));
  if (!existsSync(join(dataFolder, READY))) return;
  const kept = swapOrStop(dataFolder, disk);
  if (!kept.ok) disk.tell(kept.problem);
}
