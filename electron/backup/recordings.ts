// Recordings on their way into a backup and out of one. Both ways run in worker.ts.
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { accept, refuse, type Result } from '../../shared/base/result';
import { ListIdSchema } from '../../shared/words/schemas';
import { causeOf } from '../storage/causes';
import { readIfPresent } from '../storage/files';
import { NAMES } from '../storage/layout';

const FileNameSchema = v.pipe(v.string(), v.regex(/^[\da-f]{32}\.webm$/));

export const BackedUpRecordingSchema = v.object({
  listId: ListIdSchema,
  file: FileNameSchema,
  sound: v.pipe(v.string(), v.nonEmpty(), v.base64()),
});

type BackedUp = v.InferOutput<typeof BackedUpRecordingSchema>;

/** Whatever else has been left in these folders, such as `.DS_Store`, stays behind. */
function readAll(folder: string): BackedUp[] {
  const entries = existsSync(folder) ? readdirSync(folder, { withFileTypes: true }) : [];
  return entries
    .filter((entry) => entry.isDirectory() && v.is(ListIdSchema, entry.name))
    .flatMap(({ name: listId }) =>
      readdirSync(join(folder, listId)).flatMap((file) => {
        const sound = v.is(FileNameSchema, file) && readIfPresent(join(folder, listId, file));
        return sound && sound.length > 0 ? { listId, file, sound: sound.toString('base64') } : [];
      }),
    );
}

/** A backup without them would look whole and not be. */
export function packRecordings(folder: string): Result<BackedUp[]> {
  try {
    return accept(readAll(folder));
  } catch (error) {
    return refuse('file.unreadable', { file: NAMES.recordings, cause: causeOf(error) });
  }
}

export function recordingFiles(recordings: BackedUp[]): [path: string, sound: Uint8Array][] {
  return recordings.map(({ listId, file, sound }) => [
    join(NAMES.recordings, listId, file),
    // A copy with memory of its own, since a Buffer may be part of a larger pool.
    new Uint8Array(Buffer.from(sound, 'base64')),
  ]);
}
