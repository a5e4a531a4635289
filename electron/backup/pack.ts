// Turning a family into one file takes seconds for a large list, so it runs in worker.ts.
import { basename } from 'node:path';
import { accept, refuse, type Result } from '../../shared/base/result';
import { inWriting, type PackedLists } from '../lists/snapshot';
import { cannotSave, causeOf } from '../storage/causes';
import { PATIENTLY_MS, writeAtomically } from '../storage/files';
import { withVersion } from '../storage/versions';
import type { OnProgress } from '../workers/run-job';
import { packRecordings } from './recordings';

/** A backup is read as one piece of text, which cannot be much longer than this. */
export const LARGEST_MB = 500;

export interface ToPack {
  path: string;
  /** Every part of the backup but the lists and the recordings. */
  family: object;
  lists: PackedLists;
  recordingsFolder: string;
}

/** Gives the name of the file written. */
export async function packBackup(
  { path, family, lists, recordingsFolder }: ToPack,
  onProgress?: OnProgress,
): Promise<Result<string>> {
  const file = basename(path);
  const recordings = packRecordings(recordingsFolder);
  if (!recordings.ok) return recordings;
  const written = await inWriting(lists, onProgress);
  const backup = withVersion({ ...family, lists: written, recordings: recordings.value });
  const bytes = Buffer.from(JSON.stringify(backup));
  // It could never be restored.
  if (bytes.length > LARGEST_MB * 1e6) return refuse('backup.tooLarge', { file, most: LARGEST_MB });
  try {
    writeAtomically(path, bytes, { patienceMs: PATIENTLY_MS });
    return accept(file);
  } catch (error) {
    return cannotSave(file, causeOf(error));
  }
}
