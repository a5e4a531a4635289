import { mkdir, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Message } from '../../shared/base/message';
import { cancelled, refuse, type Result } from '../../shared/base/result';
import { DataFolder } from '../data/data-folder';
import { causeOf } from '../storage/causes';
import { copyPath, discard, flushFolder, move } from '../storage/files';
import { BACKUP_NAME, NAMES } from '../storage/layout';
import { INCOMING, READY, STAGING, swapOrStop } from '../storage/swap';
import { writeBackup, type Work } from './backup';
import type { Unpacked } from './unpack';

/** A disk flushes several files in little more time than one. */
const FILES_AT_ONCE = 16;
/** How much of the progress bar goes to backing up what is there now. */
const UNDO_SHARE = 0.3;

async function writeFiles(folder: string, { files }: Unpacked, work: Work): Promise<void> {
  const folders = new Set(files.map(([name]) => dirname(join(folder, name))));
  // Even an empty one takes the place of the recordings that are here now.
  folders.add(join(folder, NAMES.recordings));
  for (const one of folders) await mkdir(one, { recursive: true });
  for (let done = 0; done < files.length && !work.signal?.aborted; done += FILES_AT_ONCE) {
    work.onProgress?.(UNDO_SHARE + ((1 - UNDO_SHARE) * done) / files.length);
    const writes = files.slice(done, done + FILES_AT_ONCE).map(async ([name, content]) => {
      await writeFile(join(folder, name), content, { flush: true });
      if (!name.startsWith(NAMES.recordings))
        await writeFile(copyPath(join(folder, name)), content);
    });
    // None may still be under way when a failure has the folder cleared.
    await Promise.allSettled(writes);
    await Promise.all(writes);
  }
  for (const one of new Set([...folders].flatMap((one) => [one, dirname(one)]))) flushFolder(one);
}

/**
 * Replaces the family's data, and gives the folder that keeps what was there. It can be cancelled
 * up to the swap, which nothing else can come between.
 */
export async function restore(
  data: DataFolder,
  backup: Unpacked,
  now: Date,
  work: Work = {},
): Promise<Result<string>> {
  const staging = join(data.path, STAGING);
  const giveUp = (cause?: Message): Result<never> => {
    discard(staging);
    return cause ? refuse('backup.notRestored', { cause }) : cancelled();
  };
  try {
    await rm(staging, { recursive: true, force: true });
    // The old files are kept as they are too, so this handier form of them may fail harmlessly.
    const undo = await writeBackup(data, join(staging, BACKUP_NAME), now, {
      ...work,
      onProgress: (fraction) => work.onProgress?.(UNDO_SHARE * fraction),
    });
    await writeFiles(join(staging, INCOMING), backup, work);
    if (work.signal?.aborted) return giveUp();
    data.disk.flush();
    // What is still only in memory would be in neither the old files nor that backup.
    if (data.disk.failure && !undo.ok) return giveUp(data.disk.failure);
    move(staging, join(data.path, READY));
    flushFolder(data.path);
  } catch (error) {
    return giveUp(causeOf(error));
  }
  const kept = swapOrStop(data.path, data.disk);
  if (kept.ok) data.reopen();
  return kept;
}
