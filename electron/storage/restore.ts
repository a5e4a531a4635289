import { existsSync, mkdirSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { accept, refuse, type Result } from '../../shared/result';
import { writeSnapshot } from '../lists/library';
import { writeBackup, type Backup } from './backup';
import { causeOf } from './causes';
import type { DataFolder } from './data-folder';
import type { Disk } from './disk';
import { copyPath, writeAtomically } from './files';
import { historyText } from './history-lines';
import { NAMES, gamesPath, historyPath } from './layout';
import { writeVersioned } from './stored-file';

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
    const path = historyPath(folder, id);
    for (const twin of [path, copyPath(path)]) writeAtomically(twin, historyText(history));
  }
  mkdirSync(join(folder, NAMES.lists));
  writeSnapshot(folder, backup.lists);
}

function nextKeptFolder(dataFolder: string): string {
  let number = 1;
  while (existsSync(join(dataFolder, `${KEPT}-${number}`))) number += 1;
  return join(dataFolder, `${KEPT}-${number}`);
}

function swapIn(dataFolder: string): string {
  const ready = join(dataFolder, READY);
  const incoming = join(ready, INCOMING);
  for (const name of existsSync(incoming) ? readdirSync(incoming) : []) {
    const live = join(dataFolder, name);
    if (existsSync(live)) renameSync(live, join(ready, name));
    renameSync(join(incoming, name), live);
  }
  rmSync(incoming, { recursive: true, force: true });
  const kept = nextKeptFolder(dataFolder);
  renameSync(ready, kept);
  return kept;
}

export function finishRestore(dataFolder: string, disk: Disk): void {
  if (!existsSync(join(dataFolder, READY))) return;
  try {
    swapIn(dataFolder);
  } catch (error) {
    disk.tell(
      `Restoring the backup could not be finished, because ${causeOf(error)}. Restart Guesswork to try again.`,
    );
  }
}

/** Replaces the family's data, and gives the folder that keeps what was there. */
export async function restore(
  data: DataFolder,
  backup: Backup,
  now: Date,
): Promise<Result<string>> {
  const staging = join(data.path, STAGING);
  const failure = (cause: string): Result<never> =>
    refuse(`The backup could not be restored, because ${cause}.`);
  try {
    rmSync(staging, { recursive: true, force: true });
    writeFamily(join(staging, INCOMING), backup);
    // The old files are kept as they are too, so this handier form of them may fail harmlessly.
    await writeBackup(data, join(staging, 'Guesswork backup.json'), now);
    data.disk.flush();
    if (!data.disk.isUpToDate) return failure('the latest progress is not saved yet');
    renameSync(staging, join(data.path, READY));
    return accept(swapIn(data.path));
  } catch (error) {
    return failure(causeOf(error));
  } finally {
    if (data.disk.isUpToDate) data.reopen();
  }
}
