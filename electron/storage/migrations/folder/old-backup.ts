// A backup of a folder in its own older format, so that the version which made it can restore it.
import { basename, dirname } from 'node:path';
import { DEFAULT_SETTINGS } from '../../../../shared/family/settings';
import { writeNotation } from '../../../../shared/reader/formats/notation';
import { migrate } from '../../versions';
import { fieldsOf, type DocumentKind, type Fields } from '../migration';
import { oldWordsIn, shownOrder } from '../version-3/old-lists';
import { familyFiles, fieldsIn, listFiles, playersIn, readOldOrCopy } from './old-folder';

const NO_ENTRIES = { entries: [], erased: [] };

function textOf(words: Buffer): string {
  const old = oldWordsIn(words);
  const groups = Array.isArray(old.contents.groups) ? old.contents.groups.map(fieldsOf) : [];
  const categories = groups.flatMap(({ category, size }) =>
    Array<string>(Number(size)).fill(String(category)),
  );
  const entries = shownOrder(old)
    .map((line) => {
      const [word = '', clue, picture] = old.lines[line]?.split('\t') ?? [];
      return { word, clue, picture, category: categories[line] ?? '' };
    })
    .sort((a, b) => a.category.localeCompare(b.category));
  return writeNotation({ entries, language: old.language }, '');
}

export function oldBackupOf(folder: string, now: Date): Fields {
  const files = familyFiles(folder).map((file) => ({ ...file, old: readOldOrCopy(file) }));
  const lists = listFiles(folder).map((file) => ({ ...file, old: readOldOrCopy(file) }));
  // A file is in the format of the last version that changed it.
  const version = Math.max(...[...files, ...lists].map(({ old }) => old?.version ?? 1));
  const read = (wanted: DocumentKind, player?: string): unknown => {
    const { old } =
      files.find(
        ({ kind, path }) => kind === wanted && (!player || basename(dirname(path)) === player),
      ) ?? {};
    return old && migrate(wanted, old.content, old.version, { to: version });
  };
  const { names, removed, separateAccents = [] } = fieldsOf(read('listIndex'));
  const [guest = 'first'] = playersIn(folder);
  const roster = fieldsOf(
    read('roster') ?? {
      currentId: guest,
      players: [{ id: guest, name: null, avatar: '🦊' }],
      removed: [],
    },
  );
  return {
    version,
    madeAt: now.toISOString(),
    settings: read('settings') ?? DEFAULT_SETTINGS,
    roster,
    players: playersIn(folder).map((id) => ({
      id,
      saves: fieldsOf(read('games', id)).saves,
      history: read('history', id) ?? [],
    })),
    topTen: read('topTen') ?? { hangman: NO_ENTRIES, children: NO_ENTRIES, entered: [] },
    lists: {
      separateAccents,
      lists: lists.flatMap(({ id, old }) => {
        const { name, origin, reading, renames } = fieldsIn(old);
        return old?.words
          ? {
              id,
              name: fieldsOf(names)[id] ?? name,
              origin,
              reading,
              renames,
              removedAt: fieldsOf(removed)[id],
              text: textOf(old.words),
            }
          : [];
      }),
    },
  };
}
