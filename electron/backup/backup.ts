import { setImmediate as nextTurn } from 'node:timers/promises';
import * as v from 'valibot';
import type { Message } from '../../shared/base/message';
import { refuse, type Result } from '../../shared/base/result';
import { IdSchema, orElse, TimeSchema } from '../../shared/base/schemas';
import { HistoryEntrySchema } from '../../shared/family/records';
import { SavesSchema } from '../../shared/family/saves';
import { SettingsSchema } from '../../shared/family/settings';
import { MatchesSchema } from '../../shared/games/party/state';
import { everyoneIn, RosterSchema } from '../../shared/players/roster';
import { DataFolder } from '../data/data-folder';
import { TopTenFileSchema } from '../family/top-ten-file';
import { ListsSnapshotSchema } from '../lists/snapshot';
import type { OnProgress } from '../workers/run-job';
import { packBackup, type ToPack } from './pack';
import { BackedUpRecordingSchema } from './recordings';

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
  matches: MatchesSchema,
  topTen: TopTenFileSchema,
  lists: ListsSnapshotSchema,
  recordings: v.array(BackedUpRecordingSchema),
});

export type Backup = v.InferOutput<typeof BackupSchema>;

interface Watch {
  onProgress?: OnProgress;
  signal?: AbortSignal;
}

/** How a backup or a restore is run and watched. */
export interface Work extends Watch {
  /** Runs `packBackup` on another thread. */
  pack?: (input: ToPack, watch: Watch) => Promise<Result<string>>;
}

/** Gives the name of the file written. */
export async function writeBackup(
  data: DataFolder,
  path: string,
  now: Date,
  { pack, ...watch }: Work = {},
): Promise<Result<string>> {
  const notMade = (cause: Message): Result<never> => refuse('backup.notMade', { cause });
  data.disk.writeDrafts();
  // Reading the histories one at a time lets the window's requests through.
  for (const { id } of everyoneIn(data.family.roster)) {
    data.family.historyOf(id).entries();
    await nextTurn();
  }
  const lists = await data.lists.library.snapshot();
  if (!lists.ok) return notMade(lists.problem);
  const { family } = data;
  // Such a file reads as empty, and a backup of that would pass for a whole one.
  const problem = family.findProblem() ?? data.settings.problem ?? data.topTen.problem;
  if (problem) return notMade(problem);
  const backup: Omit<Backup, 'lists' | 'recordings'> = {
    madeAt: now.toISOString(),
    settings: data.settings.value,
    roster: family.roster,
    players: everyoneIn(family.roster).map(({ id }) => ({
      id,
      saves: family.ownSavesOf(id),
      history: family.historyOf(id).entries(),
    })),
    matches: family.matches,
    topTen: data.topTen.value,
  };
  const input = {
    path,
    family: backup,
    lists: lists.value,
    recordingsFolder: data.recordings.folder,
  };
  const packed = await (pack?.(input, watch) ?? packBackup(input, watch.onProgress));
  return packed.ok || packed.problem.id === 'file.notSaved' ? packed : notMade(packed.problem);
}
