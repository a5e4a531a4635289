// Brings a whole data folder up to date, once. A history needs its lists as they were, so it cannot
// wait until it is next opened: by then a list may have been edited.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { message } from '../../../../shared/base/message';
import { causeOf } from '../../causes';
import type { Disk } from '../../disk';
import { copyPath, PATIENTLY_MS, readIfPresent, setAside, writeAtomically } from '../../files';
import { jsonText } from '../../formats';
import { BACKUP_NAME, NAMES } from '../../layout';
import { FORMAT_VERSION, migrate, parseJson } from '../../versions';
import { fieldsOf, type OldFamily, type OldList } from '../migration';
import { oldListInFile, oldWordsIn } from '../version-3/old-lists';
import { familyMatches } from '../version-3/steps';
import { oldBackupOf } from './old-backup';
import {
  checksumOf,
  familyFiles,
  fieldsIn,
  isOld,
  isUpgraded,
  listFiles,
  readOld,
  readOldOrCopy,
  type OldContent,
  type OldFile,
} from './old-folder';

const version = FORMAT_VERSION;

function write(path: string, content: string | Uint8Array): void {
  writeAtomically(path, content, { patienceMs: PATIENTLY_MS });
}

function oldListsIn(folder: string, index: OldContent | undefined): OldList[] {
  const names = fieldsOf(fieldsIn(index).names);
  return listFiles(folder).flatMap((file) => {
    const old = readOldOrCopy(file);
    const header = fieldsIn(old);
    return old?.words
      ? oldListInFile(file.id, String(names[file.id] ?? header.name), header, oldWordsIn(old.words))
      : [];
  });
}

function upgraded({ kind }: OldFile, old: OldContent, family: OldFamily): string | Buffer {
  const content = migrate(kind, old.content, old.version, { family });
  if (Array.isArray(content)) {
    const lines = [{ version }, ...content].map((line) =>
      typeof line === 'string' ? line : JSON.stringify(line),
    );
    return `${lines.join('\n')}\n`;
  }
  if (!old.words) return jsonText({ ...fieldsOf(content), version });
  const words = migrate('listWords', old.words, old.version) as Uint8Array;
  const header = JSON.stringify({
    ...fieldsOf(content),
    version,
    renames: undefined,
    checksum: checksumOf(words),
  });
  return Buffer.concat([Buffer.from(`${header}\n`), words]);
}

/**
 * Has to come before any player's games give up their match. The copy is made from the players'
 * copies, so that it can still mend a damaged match.
 */
function gatherMatches(folder: string, games: OldFile[], lists: OldList[]): void {
  const path = join(folder, NAMES.matches);
  const readCopy = (file: OldFile): OldContent | undefined =>
    readOld({ ...file, path: copyPath(file.path) }) ?? readOld(file);
  for (const [target, read] of [
    [copyPath(path), readCopy],
    [path, readOldOrCopy],
  ] as const) {
    const players = games
      .map(read)
      .map((old) => old && migrate('games', old.content, old.version, { to: 2 }));
    // An upgrade that was killed, or that could not read a player's games, has gathered some already.
    const kept = fieldsOf(parseJson(String(readIfPresent(target))));
    const known = Array.isArray(kept.matches) ? kept.matches : [];
    const added = familyMatches(players, lists);
    const others = known.filter((match) =>
      added.every((other) => fieldsOf(other).id !== fieldsOf(match).id),
    );
    if (added.length === 0) continue;
    if (known !== kept.matches) setAside(target);
    write(target, jsonText({ outbox: [], ...kept, matches: [...added, ...others] }));
  }
}

function upgradeFiles(folder: string, family: OldFile[]): void {
  const backup = join(folder, `before-version-${version}`, BACKUP_NAME);
  // Once the upgrade has begun, a backup would lack whatever it has reached.
  if (!family.some(isUpgraded)) write(backup, JSON.stringify(oldBackupOf(folder, new Date())));

  const index = family.find(({ kind }) => kind === 'listIndex') as OldFile;
  const oldIndex = readOldOrCopy(index);
  const lists = oldListsIn(folder, oldIndex);
  if (lists.length > 0 && ![index.path, copyPath(index.path)].some((path) => existsSync(path))) {
    const empty = { version: version - 1, names: {}, separateAccents: [], removed: {} };
    write(index.path, JSON.stringify(empty));
  }
  gatherMatches(
    folder,
    family.filter(({ kind }) => kind === 'games'),
    lists,
  );
  const [roster, settings] = (['roster', 'settings'] as const).map(
    (wanted) => readOldOrCopy(family.find(({ kind }) => kind === wanted) as OldFile)?.content,
  );
  // A file comes before the ones that it needs. The last files say that there is still work to do.
  const cut = family.indexOf(index) + 1;
  for (const file of [...family.slice(0, cut), ...listFiles(folder), ...family.slice(cut)]) {
    for (const path of [copyPath(file.path), file.path]) {
      const old = readOld({ ...file, path });
      if (old) write(path, upgraded(file, old, { lists, roster, settings }));
    }
  }
}

/** A start that is killed halfway carries on at the next. If the folder cannot be written, nothing in it changes. */
export function upgradeFolder(folder: string, disk: Disk): void {
  try {
    const family = familyFiles(folder);
    if (family.some(isOld)) upgradeFiles(folder, family);
  } catch (error) {
    disk.stop(message('file.notUpgraded', { cause: causeOf(error) }));
  }
}
