import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { IdSchema } from '../../shared/base/schemas';
import type { Translator } from '../../shared/messages/translator';
import { AVATARS } from '../../shared/players/names';
import { guestRoster, RosterSchema, type Roster } from '../../shared/players/roster';
import { Disk } from '../storage/disk';
import { storeFormat, type OpenStore } from '../storage/formats';
import { NAMES, topFile } from '../storage/layout';
import { StoredFile } from '../storage/stored-file';

const FIRST_PLAYER = 'first';

function playerFolders(dataFolder: string): string[] {
  try {
    return readdirSync(join(dataFolder, NAMES.players)).filter((name) => v.is(IdSchema, name));
  } catch {
    // If it is there but out of reach, opening a player's games says so.
    return [];
  }
}

/** With no list of players, each folder of games still gets an owner. */
function rosterFromFolders(dataFolder: string, t: Translator): Roster {
  const ids = playerFolders(dataFolder);
  const [currentId = FIRST_PLAYER] = ids;
  if (ids.length <= 1) return guestRoster(currentId);
  const players = ids.map((id, place) => ({
    id,
    name: t('name.numbered', { number: place + 1 }),
    avatar: AVATARS.fox,
  }));
  return { currentId, players, removed: [] };
}

export function openRosterFile(
  folder: string,
  disk: Disk,
  openStore: OpenStore,
  t: Translator,
): StoredFile<Roster> {
  const empty = (): Roster => rosterFromFolders(folder, t);
  const format = storeFormat({ kind: 'roster', schema: RosterSchema, empty }, openStore);
  return new StoredFile(topFile(folder, NAMES.roster), format, disk);
}
