import { existsSync, mkdirSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { accept, refuse, type Result } from '../../shared/result';
import { writeSnapshot } from '../lists/snapshot';
import { writeBackup, type Backup } from './backup';
import { causeOf } from './causes';
import type { DataFolder } from './data-folder';
import type { Disk } from './disk';
import { discard, move, numberedPath, writeWithCopy } from './files';
import { historyText } from './history-lines';
import { NAMES, gamesPath, historyPath } from './layout';
import { writeVersioned } from './versioned';

// A restore is built in STAGING and renamed to READY in one step. Until that step nothing has
// changed; after it, the swap is finished at the next start if the app is killed halfway.
const STAGING = 'restore-staging';
const READY = 'restore-ready';
const INCOMING = 'incoming';
const KEPT = 'before-restore';

function writeFamily(folder: string, backup: Backup): void {
  writeVersioned(join(folder, NAMES.settings), backup.settings);
  writeVersioned(join(folder, NAMES.roster), backup.roster);
  writeVersioned(join(folder, NAMES.topTen), backup.topTen);
  for (const { id, saves, history } of backup.players) {
    writeVersioned(gamesPath(folder, id), { saves, outbox: [] });
    writeWithCopy(historyPath(folder, id), historyText(history));
  }
  mkdirSync(join(folder, NAMES.lists));
  writeSnapshot(folder, backup.lists);
}

function swapIn(dataFolder: string): string {
  const ready = join(dataFolder, READY);
  const incoming = join(ready, INCOMING);
  for (const name of existsSync(incoming) ? readdirSync(incoming) : []) {
    const [live, old] = [join(dataFolder, name), join(ready, name)];
    // After an interrupted swap both can exist, and neither may be lost.
    if (existsSync(live)) move(live, existsSync(old) ? numberedPath(old) : old);
    move(join(incoming, name), live);
  }
  rmSync(incoming, { recursive: true, force: true });
  const kept = numberedPath(join(dataFolder, KEPT));
  move(ready, kept);
  return kept;
}

function swapOrStop(dataFolder: string, disk: Disk): Result<string> {
  try {
    return accept(swapIn(dataFolder));
  } catch (error) {
    // The folder holds parts of two families, so saving now would write one over the other.
    disk.stop('Progress is not being saved until the backup is restored. Restart Guesswork.');
    return refuse(
      `Restoring the backup could not be finished, because ${causeOf(error)}. Restart Guesswork to try again.`,
    );
  }
}

/** Finishes a restore that was past the point of no return, and forgets one that was not. */
export function finishRestore(dataFolder: string, disk: Disk): void {
  discard(join(dataFolder, STAGING));
  if (!existsSync(join(dataFolder, READY))) return;
  const kept = swapOrStop(dataFolder, disk);
  if (!kept.ok) disk.tell(kept.problem);
}

/** Replaces the family's data, and gives the folder that keeps what was there. */
export async function restore(
  data: DataFolder,
  backup: Backup,
  now: Date,
): Promise<Result<string>> {
  const staging = join(data.path, STAGING);
  try {
    rmSync(staging, { recursive: true, force: true });
    // The old files are kept as they are too, so this handier form of them may fail harmlessly.
    await writeBackup(data, join(staging, 'Guesswork backup.json'), now);
    writeFamily(join(staging, INCOMING), backup);
    data.disk.flush();
    if (!data.disk.isUpToDate) throw new Error('the latest progress is not saved yet');
    move(staging, join(data.path, READY));
  } catch (error) {
    discard(staging);
    return refuse(
      `The backup could not be restored, because ${causeOf(error)}. Nothing was changed.`,
    );
  }
  const kept = swapOrStop(data.path, data.disk);
  if (kept.ok) data.reopen();
  return kept;
}
