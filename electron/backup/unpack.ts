// Turning a backup into files takes seconds for a large list, so it runs in worker.ts.
import { firstFew, message, type Showable } from '../../shared/base/message';
import { accept, type Result } from '../../shared/base/result';
import { freeName } from '../../shared/base/text';
import type { BackupContents } from '../../shared/bridge/contract';
import { emptySaves } from '../../shared/family/saves';
import { displayName, LONGEST_NAME } from '../../shared/players/names';
import { everyoneIn, type Roster } from '../../shared/players/roster';
import { listInNotation } from '../../shared/reader/formats/notation';
import { Report } from '../../shared/reader/report';
import { EDITIONS } from '../../shared/words/editions';
import { withIds } from '../../shared/words/edits';
import { historyText, withoutRepeats } from '../family/history-format';
import { bytesOf, checksumOf, listPath } from '../lists/list-file';
import { indexPath, type ListIndex } from '../lists/list-index';
import { pack } from '../lists/packed-list';
import type { ListsSnapshot } from '../lists/snapshot';
import { jsonText } from '../storage/formats';
import { gamesPath, historyPath, NAMES } from '../storage/layout';
import { readBackup } from './read-backup';
import { recordingFiles } from './recordings';

/** Each file's path is within a data folder. */
type Files = [path: string, content: string | Uint8Array][];

export interface Unpacked {
  contents: BackupContents;
  files: Files;
}

/** Players are picked by name, so the second of two namesakes gets a number. */
function withDistinctNames(roster: Roster): Roster {
  const given: string[] = [];
  const players = roster.players.map((player) => {
    if (player.name === null) return player;
    const name = freeName(player.name, given, LONGEST_NAME);
    given.push(name);
    return { ...player, name };
  });
  return { ...roster, players };
}

function listFiles({ lists }: ListsSnapshot, damaged: Showable[]): Files {
  const seen = new Set<string>();
  return lists.flatMap(({ id, name, origin, reading, edits, text, ids }): Files => {
    const report = new Report();
    const list = listInNotation(text, report);
    if (!list.ok || seen.has(id)) {
      damaged.push(message('backup.partList', { name }));
      return [];
    }
    seen.add(id);
    damaged.push(...report.leftOut.map(({ line }) => message('backup.partLine', { line, name })));
    const packed = pack({ ...list.value, entries: withIds(list.value.entries, new Map(ids)) });
    const header = { name, origin, reading, edits, checksum: checksumOf(packed) };
    // A copy with memory of its own, since a Buffer may be part of a larger pool.
    return [[listPath(NAMES.lists, id), new Uint8Array(bytesOf({ header, packed }))]];
  });
}

/** Checks the whole backup and builds its files in memory. It changes nothing. */
export function unpackBackup(path: string): Result<Unpacked> {
  const read = readBackup(path);
  if (!read.ok) return read;
  const { backup, damaged } = read.value;
  const roster = withDistinctNames(backup.roster);
  const players = everyoneIn(roster).map((player) => {
    const { saves, history } = backup.players.find(({ id }) => id === player.id) ?? {};
    if (!saves) damaged.push(message('backup.partGames', { name: displayName(player) }));
    return { id: player.id, saves: saves ?? emptySaves(), history: withoutRepeats(history ?? []) };
  });
  const lists = listFiles(backup.lists, damaged);
  const { separateAccents } = backup.lists;
  const names = Object.fromEntries(backup.lists.lists.map(({ id, name }) => [id, name]));
  const removed = Object.fromEntries(
    backup.lists.lists.flatMap(({ id, removedAt }) => (removedAt ? [[id, removedAt]] : [])),
  );
  const capitalsCount = Object.fromEntries(
    backup.lists.lists.flatMap(({ id, capitalsCount: count }) =>
      count === undefined ? [] : [[id, count]],
    ),
  );
  const files: Files = [
    [NAMES.settings, jsonText(backup.settings)],
    [NAMES.roster, jsonText(roster)],
    [NAMES.matches, jsonText({ matches: backup.matches, outbox: [] })],
    [NAMES.topTen, jsonText(backup.topTen)],
    ...players.flatMap(({ id, saves, history }): Files => [
      [gamesPath('', id), jsonText({ saves, outbox: [] })],
      [historyPath('', id), historyText(history)],
    ]),
    [
      indexPath(NAMES.lists),
      jsonText({ names, separateAccents, capitalsCount, removed } satisfies ListIndex),
    ],
    ...lists,
    ...recordingFiles(backup.recordings),
  ];
  const contents = {
    madeAt: backup.madeAt,
    playerNames: roster.players.map(displayName),
    games: players.reduce((sum, { history }) => sum + history.length, 0),
    lists: Math.max(0, lists.length - Object.keys(removed).length),
    recordings: backup.recordings.length,
    topTenEntries: EDITIONS.flatMap((edition) => backup.topTen[edition].entries).length,
    damage: damaged.length > 0 ? message('backup.damage', { parts: firstFew(damaged) }) : null,
  };
  return accept({ contents, files });
}
