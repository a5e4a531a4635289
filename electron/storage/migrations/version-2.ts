import * as v from 'valibot';
import { indexAt } from '../../../shared/words/order';
import { WordOrderSchema } from '../../../shared/words/schemas';
import {
  fieldsOf,
  inFields,
  onFields,
  onItems,
  type Fields,
  type Migrate,
  type Migration,
} from './migration';
// From version 1. The content is unchecked, so each step leaves alone whatever it does not expect.

const BUILT_IN_IDS = new Map([
  ['Hangman words', 'hangman'],
  ["Children's words", 'children'],
  ['Español', 'spanish'],
  ['Français', 'french'],
  ['Deutsch', 'german'],
]);

function listLabel(name: unknown): Fields {
  const id = BUILT_IN_IDS.get(String(name));
  return id ? { id, name: null } : { id: null, name };
}

const drawnWord = onFields(({ listName, ...rest }) => ({ ...rest, list: listLabel(listName) }));

const wordPlay = onFields((play) => ({ ...play, drawn: drawnWord(play.drawn) }));

const finished = onFields(({ edition, ...record }) => {
  if (record.kind === 'match') return { ...record, game: 'party' };
  if (record.kind === 'number') return { ...record, game: fieldsOf(record.rules).game };
  if (record.kind === 'score') return { ...record, game: edition, list: listLabel(record.list) };
  return { ...record, game: edition, toPractise: drawnWord(record.toPractise) };
});

const historyEntry = onFields((entry) => ({ ...entry, played: finished(entry.played) }));

function isBegun(game: Fields): boolean {
  const guesses = Array.isArray(game.guesses) ? game.guesses : [];
  const limit = fieldsOf(game.rules).game === 'guess-it' ? 10 : Infinity;
  const isOver = game.gaveUp || guesses.at(-1) === game.secret || guesses.length >= limit;
  const hasNotes = Array.isArray(game.notes) && game.notes.length > 0;
  return !isOver && (guesses.length > 0 || hasNotes || !!game.helped || game.origin !== 'random');
}

/** One place to wait became a list, and "I'll guess yours" took its turn on the board. */
const numberSave = onFields(({ game, setAside, reverse, ...save }) => {
  const guessing = onFields((old) => ({
    ...old,
    kind: 'guessing',
    // It may have come from /unique, which was not noted then.
    isForOneRun: fieldsOf(old.rules).unique === true && fieldsOf(save.rules).unique === false,
  }));
  const waiting = setAside ? [guessing(setAside)] : [];
  if (!reverse) return { ...save, game: guessing(game), waiting };
  const covered = game && isBegun(fieldsOf(game)) ? [guessing(game)] : [];
  const added = { kind: 'reverse', id: 'reverse', secret: null };
  return {
    ...save,
    game: { ...fieldsOf(reverse), ...added, interruptedId: fieldsOf(game).id ?? null },
    waiting: [...covered, ...waiting],
  };
});

/** A remark was saved as its text. It is the latest in the Heckler's order for its mood. */
function remarkIn(orders: unknown): Migrate {
  return onFields(({ mood }) => {
    const order = fieldsOf(orders)[String(mood)];
    const hasOne = v.is(WordOrderSchema, order) && order.position > 0;
    return { mood, index: hasOne ? indexAt({ ...order, position: order.position - 1 }) : 0 };
  });
}

const hangmanSave = onFields((save) => {
  const game = onFields(({ round, remark, ...rest }) => ({
    ...rest,
    word: wordPlay(round),
    remark: remarkIn(save.remarks)(remark),
  }));
  return { ...save, game: game(save.game), practice: game(save.practice) };
});

const match = onFields((old) => ({ ...old, word: wordPlay(old.word) }));

const saves = inFields({
  'guess-it': numberSave,
  bagels: numberSave,
  hangman: hangmanSave,
  children: hangmanSave,
  party: inFields({ match }),
});

const entries = onItems(
  onFields((entry) => ({ ...entry, playerId: null, list: listLabel(entry.list) })),
);
const edition = inFields({ entries, erased: entries });
const topTen = inFields({ hangman: edition, children: edition });

const roster = onFields((old) => ({ ...old, removed: [] }));

/** A deleted list was kept until the next start. It counts as deleted now. */
const listIndex = inFields({
  removed: (ids) =>
    Array.isArray(ids) ? Object.fromEntries(ids.map((id) => [id, new Date().toISOString()])) : ids,
});

export const TO_VERSION_2: Migration = {
  listIndex,
  roster,
  topTen,
  historyEntry,
  history: onItems(historyEntry),
  games: inFields({ saves, outbox: onItems(inFields({ finished })) }),
  backup: inFields({
    roster,
    topTen,
    players: onItems(inFields({ saves, history: onItems(historyEntry) })),
  }),
};
