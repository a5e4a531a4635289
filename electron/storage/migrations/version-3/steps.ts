// From version 2. The content is unchecked, so each step leaves alone whatever it does not expect.
import {
  fieldsOf,
  inFields,
  isFields,
  onFields,
  onItems,
  type Fields,
  type Migrate,
  type Migration,
  type OldList,
} from '../migration';
import { firstWordRecord, firstWordsSave } from './first-words';
import { hasCapitalsToAskAbout, listWords, oldListInBackup } from './old-lists';
import { matchesIn, ownParty, topTen } from './party';
import { withLevelsEnded } from './safes';
import { spellingRecord, spellingSave, withTestsShortened } from './spelling';
import { rosterWithThemes, settingsWithoutTheme } from './themes';
import { stickerOf, withDrawnWords } from './words';

type Lists = readonly OldList[];

function finished(lists: Lists): Migrate {
  return onFields((record) => {
    if (record.kind === 'spelling') return spellingRecord(record, lists);
    if (record.kind === 'first-word') return firstWordRecord(record);
    const isSolved = record.kind === 'word' && record.toPractise === null;
    return isSolved ? { ...record, ...stickerOf(record) } : withDrawnWords(record, lists);
  });
}

function historyEntry(content: unknown, lists: Lists): unknown {
  return inFields({ played: finished(lists) })(content);
}

function history(content: unknown, lists: Lists): unknown {
  if (!Array.isArray(content)) return content;
  const entries = content.map((entry) => historyEntry(entry, lists));
  const records = withLevelsEnded(
    withTestsShortened(entries.map((entry) => fieldsOf(fieldsOf(entry).played))),
  );
  return entries.map((entry, place) =>
    isFields(entry) && isFields(entry.played) ? { ...entry, played: records[place] } : entry,
  );
}

function saves(lists: Lists, roster: unknown): Migrate {
  const games = inFields({
    'first-words': firstWordsSave,
    party: ownParty(roster),
    safes: inFields({ safes: onItems(onFields((safe) => ({ ...safe, told: [] }))) }),
    spelling: spellingSave(lists),
  });
  return (content) => games(withDrawnWords(content, lists));
}

/** Gathers the family's matches from each player's part of a backup, or from each one's games. */
export function familyMatches(players: unknown, lists: Lists): unknown[] {
  const matches = Array.isArray(players)
    ? players.flatMap((one) => matchesIn(fieldsOf(one).saves))
    : [];
  return matches.map((match) => withDrawnWords(match, lists));
}

function listInBackup(old: Fields, list: OldList | undefined): Fields {
  const { text } = old;
  const told = typeof text === 'string' && list ? `# language: ${list.language}\n` : '';
  return {
    ...old,
    text:
      told && !/^# language: /m.test(String(text)) ? String(text).replace(/\n/, `\n${told}`) : text,
    ids: [],
    ...(list && hasCapitalsToAskAbout(list) && { capitalsCount: false }),
  };
}

function backup(content: unknown): unknown {
  const kept = fieldsOf(fieldsOf(content).lists).lists;
  const lists = Array.isArray(kept) ? kept.map((list) => oldListInBackup(fieldsOf(list))) : [];
  const { players, roster, settings } = fieldsOf(content);
  return inFields({
    settings: settingsWithoutTheme,
    roster: rosterWithThemes(settings),
    topTen,
    players: onItems(
      inFields({ saves: saves(lists, roster), history: (lines) => history(lines, lists) }),
    ),
    lists: inFields({
      lists: onItems(
        onFields((old) =>
          listInBackup(
            old,
            lists.find(({ id }) => id === old.id),
          ),
        ),
      ),
    }),
  })({ ...fieldsOf(content), matches: familyMatches(players, lists), recordings: [] });
}

export const TO_VERSION_3: Migration = {
  listWords,
  listIndex: (content, { lists }) =>
    onFields((index) => ({
      ...index,
      names: {
        ...Object.fromEntries(lists.map(({ id, name }) => [id, name])),
        ...fieldsOf(index.names),
      },
      capitalsCount: Object.fromEntries(
        lists.filter(hasCapitalsToAskAbout).map(({ id }) => [id, false]),
      ),
    }))(content),
  historyEntry: (content, { lists }) => historyEntry(content, lists),
  history: (content, { lists }) => history(content, lists),
  settings: settingsWithoutTheme,
  roster: (content, { settings }) => rosterWithThemes(settings)(content),
  topTen,
  games: (content, { lists, roster }) =>
    inFields({
      saves: saves(lists, roster),
      outbox: onItems(inFields({ finished: finished(lists) })),
    })(content),
  backup,
};
