import { mkdir, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Message } from '../../shared/base/message';
import { refuse, type Result } from '../../shared/base/result';
import { DataFolder } from '../data/data-folder';
import { causeOf } from '../storage/causes';
import { copyPath, discard, move } from '../storage/files';
import { BACKUP_NAME } from '../storage/layout';
import { INCOMING, READY, STAGING, swapOrStop } from '../storage/swap';
import { writeBackup } from './backup';
import type { Unpacked } from './unpack';

async function writeFiles(folder: string, { files }: Unpacked): Promise<void> {
  for (const [name, content] of files) {
    const path = join(folder, name);
    await mkdir(dirname(path), { recursive: true });
    for (const twin of [path, copyPath(path)]) await writeFile(twin, content, { flush: true });
  }
}

/** Replaces the family's data, and gives the folder that keeps what was there. */
export async function restore(
  data: DataFolder,
  backup: Unpacked,
  now: Date,
): Promise<Result<string>> {
  const staging = join(data.path, STAGING);
  const giveUp = (cause: Message): Result<never> => {
    discard(staging);
    return refuse('backup.notRestored', { cause });
  };
  try {
    await rm(staging, { recursive: true, force: true });
    // The old files are kept as they are too, so this handier form of them may fail harmlessly.
    const undo = await writeBackup(data, join(staging, BACKUP_NAME), now);
    await writeFiles(join(staging, INCOMING), backup);
    data.disk.flush();
    // What is still only in memory would be in neither the old files nor that backup.
    if (data.disk.failure && !undo.ok) return giveUp(data.disk.failure);
    move(staging, join(data.path, READY));
  } catch (error) {
    return giveUp(causeOf(error));
  }
  const kept = swapOrStop(data.path, data.disk);
  if (kept.ok) data.reopen();
  return kept;
}
