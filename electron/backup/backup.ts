import { basename } from 'node:path';
import * as v from 'valibot';
import type { Message } from '../../shared/base/message';
import { accept, refuse, type Result } from '../../shared/base/result';
import { IdSchema, orElse, TimeSchema } from '../../shared/base/schemas';
import { HistoryEntrySchema } from '../../shared/family/records';
import { SavesSchema } from '../../shared/family/saves';
import { SettingsSchema } from '../../shared/family/settings';
import { everyoneIn, RosterSchema } from '../../shared/players/roster';
import { DataFolder } from '../data/data-folder';
import { TopTenFileSchema } from '../family/top-ten-file';
import { ListsSnapshotSchema } from '../lists/snapshot';
import { cannotSave, causeOf } from '../storage/causes';
import { PATIENTLY_MS, writeAtomically } from '../storage/files';
import { withVersion } from '../storage/versions';

export const BackupSchema = v.object({
  madeAt: TimeSchema,
  settings: SettingsSchema,
  roster: RosterSchema,
  players: v.array(
    v.object({
      id: IdSchema,
      saves: SavesSchema,
      history: orElse(v.array(HistoryEntrySchema), []),
    }),
  ),
  topTen: TopTenFileSchema,
  lists: ListsSnapshotSchema,
});

export type Backup = v.InferOutput<typeof BackupSchema>;

/** Gives the name of the file written. */
export async function writeBackup(
  data: DataFolder,
  path: string,
  now: Date,
): Promise<Result<string>> {
  const notMade = (cause: Message): Result<never> => refuse('backup.notMade', { cause });
  const lists = await data.lists.snapshot();
  if (!lists.ok) return notMade(lists.problem);
  const { family } = data;
  // Such a file reads as empty, and a backup of that would pass for a whole one.
  const problem = family.findProblem() ?? data.settings.problem ?? data.topTen.problem;
  if (problem) return notMade(problem);
  const backup: Backup = {
    madeAt: now.toISOString(),
    settings: data.settings.value,
    roster: family.roster,
    players: everyoneIn(family.roster).map(({ id }) => ({
      id,
      saves: family.savesOf(id),
      history: family.historyOf(id).entries(),
    })),
    topTen: data.topTen.value,
    lists: lists.value,
  };
  try {
    writeAtomically(path, JSON.stringify(withVersion(backup)), { patienceMs: PATIENTLY_MS });
    return accept(basename(path));
  } catch (error) {
    return cannotSave(basename(path), causeOf(error));
  }
}
