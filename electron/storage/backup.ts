import { readFileSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import * as v from 'valibot';
import type { BackupContents } from '../../shared/bridge/contract';
import { displayName } from '../../shared/family/names';
import { HistoryEntrySchema } from '../../shared/family/records';
import { RosterSchema, type Roster } from '../../shared/family/roster';
import { SavesSchema } from '../../shared/family/saves';
import { accept, refuse, type Result } from '../../shared/result';
import { IdSchema, TimeSchema } from '../../shared/schemas';
import { SettingsSchema } from '../../shared/settings';
import { freeName } from '../lists/names';
import { ListsSnapshotSchema } from '../lists/snapshot';
import { causeOf } from './causes';
import type { DataFolder } from './data-folder';
import { writeAtomically } from './files';
import { withoutRepeats } from './history-lines';
import { FORMAT_VERSION, readVersioned } from './versioned';
import { TopTenFileSchema } from './top-ten-file';

const LARGEST_MB = 500;

/** Players are picked by name, so the second of two namesakes gets a number. */
function withDistinctNames(roster: Roster): Roster {
  const given: string[] = [];
  const players = roster.players.map((player) => {
    const name = freeName(displayName(player), given);
    given.push(name);
    return name === displayName(player) ? player : { ...player, name };
  });
  return { ...roster, players };
}

const HistorySchema = v.pipe(v.array(HistoryEntrySchema), v.transform(withoutRepeats));

const BackupSchema = v.pipe(
  v.object({
    madeAt: TimeSchema,
    settings: SettingsSchema,
    roster: v.pipe(RosterSchema, v.transform(withDistinctNames)),
    players: v.array(v.object({ id: IdSchema, saves: SavesSchema, history: HistorySchema })),
    topTen: TopTenFileSchema,
    lists: ListsSnapshotSchema,
  }),
  v.check(
    ({ roster, players }) =>
      roster.players.map(({ id }) => id).join() === players.map(({ id }) => id).join(),
  ),
);

export type Backup = v.InferOutput<typeof BackupSchema>;

/** Gives the name of the file written. */
export async function writeBackup(
  data: DataFolder,
  path: string,
  now: Date,
): Promise<Result<string>> {
  const lists = await data.library.snapshot();
  if (!lists.ok) return lists;
  const { family } = data;
  // Such a file reads as empty, and a backup of that would pass for a whole one.
  const problem = family.findProblem() ?? data.settings.problem ?? data.topTen.problem;
  if (problem) return refuse(`No backup was made, because ${problem}.`);
  const backup: Backup = {
    madeAt: now.toISOString(),
    settings: data.settings.value,
    roster: family.roster,
    players: family.roster.players.map(({ id }) => ({
      id,
      saves: family.savesOf(id),
      history: family.historyOf(id).entries(),
    })),
    topTen: data.topTen.tables,
    lists: lists.value,
  };
  try {
    writeAtomically(path, JSON.stringify({ version: FORMAT_VERSION, ...backup }));
    return accept(basename(path));
  } catch (error) {
    return refuse(`${basename(path)} could not be saved, because ${causeOf(error)}.`);
  }
}

/** Checks the whole backup, and changes nothing. */
export function readBackup(path: string): Result<Backup> {
  const name = basename(path);
  try {
    const file = statSync(path);
    if (!file.isFile()) return refuse(`${name} is not a file.`);
    if (file.size > LARGEST_MB * 1e6)
      return refuse(`${name} is over ${LARGEST_MB} MB, too large for a backup.`);
    const reading = readVersioned(readFileSync(path, 'utf8'), BackupSchema);
    if (reading.state === 'good') return accept(reading.value);
    return reading.state === 'newer'
      ? refuse(`${name} is from a newer Guesswork. Update this one first. Nothing was changed.`)
      : refuse(`${name} is damaged, or is not a Guesswork backup. Nothing was changed.`);
  } catch (error) {
    return refuse(`${name} could not be read, because ${causeOf(error)}.`);
  }
}

export function contentsOf({ madeAt, roster, players, lists, topTen }: Backup): BackupContents {
  return {
    madeAt,
    playerNames: roster.players.map(displayName),
    games: players.reduce((sum, { history }) => sum + history.length, 0),
    lists: lists.lists.length,
    topTenEntries: topTen.hangman.entries.length + topTen.children.entries.length,
  };
}
