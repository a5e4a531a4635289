// A backup of a folder in its own older format, so that the version which made it can restore it.
import { basename, dirname } from 'node:path';
import { DEFAULT_SETTINGS } from '../../../../shared/family/settings';
import { writeNotation } from '../../../../shared/reader/formats/notation';
import { migrate } from '../../versions';
import { fieldsOf, isFields, type DocumentKind, type Fields } from '../migration';
import { oldWordsIn, shownOrder } from '../version-3/old-lists';
import {
  familyFiles,
  fieldsIn,
  listFiles,
  playersIn,
  readOldAndCopy,
  readOldOrCopy,
  type OldContent,
} from './old-folder';

const NO_ENTRIES = { entries: [], erased: [] };
const TOP_TEN_PLACES = 10;

/** A finished game that was still in a player's outbox. A backup has none, so it is delivered here. */
interface Posted {
  at: unknown;
  finished: Fields;
  player: Fields;
}

function recordsIn(list: unknown): Fields[] {
  return Array.isArray(list) ? list.filter(isFields) : [];
}

function textOf(words: Buffer): string {
  const old = oldWordsIn(words);
  const categories = recordsIn(old.contents.groups).flatMap(({ category, size }) =>
    Array<string>(Number(size)).fill(String(category)),
  );
  const entries = shownOrder(old)
    .map((line) => {
      const [word = '', clue, picture] = old.lines[line]?.split('\t') ?? [];
      return { word, clue, picture, category: categories[line] ?? '' };
    })
    .sort((a, b) => Number(a.category > b.category) - Number(a.category < b.category));
  return writeNotation({ entries, language: old.language }, '');
}

function listInBackup(id: string, old: OldContent | undefined, index: Fields): Fields[] {
  if (!old?.words) return [];
  const { name, origin, reading, renames } = fieldsIn(old);
  const [newName, removedAt] = [fieldsOf(index.names)[id], fieldsOf(index.removed)[id]];
  const text = textOf(old.words);
  return [{ id, name: newName ?? name, origin, reading, renames, removedAt, text }];
}

/** With no list of players, each folder of games still gets an owner. */
function rosterOf(ids: string[]): Fields {
  const players = (ids.length > 0 ? ids : ['first']).map((id, place) => ({
    id,
    name: ids.length > 1 ? String(place + 1) : null,
    avatar: '🦊',
  }));
  return { currentId: players[0]?.id, players, removed: [] };
}

/** The file or its copy may have lost lines. The fuller goes first, because streaks depend on the order. */
function historyOf(id: unknown, versions: unknown[], outbox: Posted[]): Fields[] {
  const stored = versions.map(recordsIn).sort((a, b) => b.length - a.length);
  const posted = outbox.flatMap(({ at, finished, player }) => {
    const owners = Array.isArray(finished.playerIds) ? finished.playerIds : [player.id];
    return finished.kind !== 'score' && owners.includes(id) ? { at, played: finished } : [];
  });
  const lines = [...stored.flat(), ...posted];
  return [...new Map(lines.map((line) => [fieldsOf(line.played).id, line])).values()];
}

/** By the rules of versions 1 and 2. */
function withScore(topTen: Fields, { at, finished, player }: Posted): Fields {
  const { kind, id, list, helped } = finished;
  const [tried, solved] = [Number(finished.tried), Number(finished.solved)];
  const edition = String(finished.game ?? finished.edition);
  const entered: unknown[] = Array.isArray(topTen.entered) ? topTen.entered : [];
  const before = recordsIn(fieldsOf(topTen[edition]).entries);
  const qualifies = tried > Number(before[TOP_TEN_PLACES - 1]?.tried ?? 0) && solved * 2 >= tried;
  if (kind !== 'score' || entered.includes(id) || !qualifies) return topTen;
  const figures = { tried, solved, percentage: Math.round((solved / tried) * 100) };
  const entry = { id, playerId: player.id, name: player.name, ...figures, list, date: at, helped };
  const entries = [...before, entry]
    .sort((a, b) => Number(b.tried) - Number(a.tried) || Number(b.solved) - Number(a.solved))
    .slice(0, TOP_TEN_PLACES);
  return { ...topTen, [edition]: { entries, erased: [] }, entered: [id, ...entered] };
}

export function oldBackupOf(folder: string, now: Date): Fields {
  const files = familyFiles(folder).map((file) => ({ ...file, olds: readOldAndCopy(file) }));
  const lists = listFiles(folder).map((file) => ({ ...file, old: readOldOrCopy(file) }));
  // A file is in the format of the last version that changed it.
  const version = [...files.flatMap(({ olds }) => olds), ...lists.map(({ old }) => old)].reduce(
    (latest, old) => Math.max(latest, old?.version ?? 1),
    1,
  );
  /** What the file holds, and then what its copy does. */
  const read = (wanted: DocumentKind, player?: unknown): unknown[] =>
    files
      .filter(
        ({ kind, path }) => kind === wanted && (!player || basename(dirname(path)) === player),
      )
      .flatMap(({ olds }) => olds)
      .map((old) => migrate(wanted, old.content, old.version, { to: version }));
  const index = fieldsOf(read('listIndex')[0]);
  const roster = fieldsOf(read('roster')[0] ?? rosterOf(playersIn(folder)));
  // Someone who has never played has no folder.
  const players = [...recordsIn(roster.players), ...recordsIn(roster.removed)].map((player) => ({
    player,
    games: fieldsOf(read('games', player.id)[0]),
  }));
  const outbox = players.flatMap(({ player, games }) =>
    recordsIn(games.outbox).map(({ at, finished }) => ({
      at,
      finished: fieldsOf(finished),
      player,
    })),
  );
  const topTen = read('topTen')[0] ?? { hangman: NO_ENTRIES, children: NO_ENTRIES, entered: [] };
  return {
    version,
    madeAt: now.toISOString(),
    settings: read('settings')[0] ?? DEFAULT_SETTINGS,
    roster,
    players: players.map(({ player: { id }, games }) => ({
      id,
      saves: games.saves ?? { bookmarks: [] },
      history: historyOf(id, read('history', id), outbox),
    })),
    topTen: outbox.reduce(withScore, fieldsOf(topTen)),
    lists: {
      separateAccents: index.separateAccents ?? [],
      lists: lists.flatMap(({ id, old }) => listInBackup(id, old, index)),
    },
  };
}
