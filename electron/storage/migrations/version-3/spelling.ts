// Version 2 marked every try afresh against its list. Each now keeps the mark that it last showed.
import { lettersOf } from '../../../../shared/words/marking';
import { spell } from '../../../../shared/words/spelling';
import { fieldsOf, onFields, onItems, type Fields, type Migrate, type OldList } from '../migration';
import { followerOf, isCapitalised } from './old-lists';
import { stickerOf } from './words';

function wasRight(
  typed: unknown,
  written: string,
  language: string,
  ignoresCase: boolean,
): boolean {
  const [tried, wanted] = [lettersOf(String(typed)), lettersOf(written)];
  const isCapitalOf = (capital: string, small: string): boolean =>
    capital === small.toLocaleUpperCase(language) || (capital === 'ẞ' && small === 'ß');
  const isSame = (one: string, other = ''): boolean =>
    one === other || isCapitalOf(one, other) || (ignoresCase && isCapitalOf(other, one));
  return (
    tried.length === wanted.length && tried.every((letter, place) => isSame(letter, wanted[place]))
  );
}

interface Settled {
  wordId: string;
  word: string;
  wasRight: boolean;
}

type Settle = (listId: unknown, word: unknown, typed: unknown) => Settled | 'removed' | undefined;

const settlers = new WeakMap<readonly OldList[], Settle>();

/** Its function gives nothing for a list that is not among these, such as a built-in one. */
function settlerFor(lists: readonly OldList[]): Settle {
  const known = new Map<unknown, (word: unknown, typed: unknown) => Settled | 'removed'>();
  const settlerOf = (list: OldList): ((word: unknown, typed: unknown) => Settled | 'removed') => {
    const [follow, ignoresCase, { language }] = [followerOf(list), isCapitalised(list), list];
    return (old, typed) => {
      const word = follow(old);
      return word === undefined
        ? 'removed'
        : {
            wordId: spell(word, language),
            word,
            wasRight: wasRight(typed, word, language, ignoresCase),
          };
    };
  };
  const settle: Settle =
    settlers.get(lists) ??
    ((listId, word, typed) => {
      const list = known.has(listId) ? undefined : lists.find(({ id }) => id === listId);
      if (list) known.set(listId, settlerOf(list));
      return known.get(listId)?.(word, typed);
    });
  settlers.set(lists, settle);
  return settle;
}

export function spellingRecord({ picture, ...old }: Fields, lists: readonly OldList[]): Fields {
  const record = {
    ...old,
    wordId: old.word,
    // Taken as recalled, so that a word which was learnt stays so.
    ...(old.mode !== 'hangman' && { wasShown: false }),
    ...(old.wasRight === true && stickerOf({ word: old.word, picture })),
  };
  const settled =
    old.mode === 'hangman' ? undefined : settlerFor(lists)(old.listId, old.word, old.typed);
  if (settled !== 'removed') return { ...record, ...settled };
  // A removed word was left out of its test's score.
  return old.mode === 'test' ? { ...record, mode: 'first', leftTest: old.testId } : record;
}

/** A test that lost a word in that way is that much shorter, and not unfinished. */
export function withTestsShortened(records: Fields[]): Fields[] {
  const lost = new Map<unknown, number>();
  for (const { leftTest } of records)
    if (leftTest) lost.set(leftTest, (lost.get(leftTest) ?? 0) + 1);
  return records.map((record) =>
    lost.has(record.testId)
      ? { ...record, testSize: Number(record.testSize) - (lost.get(record.testId) ?? 0) }
      : record,
  );
}

export function spellingSave(lists: readonly OldList[]): Migrate {
  const settle = settlerFor(lists);
  const word = onFields(({ ignoresCase, ...old }) => {
    const entry = fieldsOf(old.entry);
    const settled = settle(old.listId, entry.word, '');
    const isCorrected = typeof settled === 'object' && settled.wordId !== entry.word;
    return {
      ...old,
      ...(isCorrected && { entry: { ...entry, word: settled.wordId, written: settled.word } }),
      language: old.language ?? lists.find(({ id }) => id === old.listId)?.language ?? 'en',
      capitals: ignoresCase ? 'ignored' : 'needed',
      soundAlikes: [],
    };
  });
  // The day of an answer was kept only in the history.
  const day = new Date().toLocaleDateString('sv');
  const answer = onFields((old) => {
    const { entry, listId, language = 'en', ignoresCase } = fieldsOf(old.word);
    const { word: capitals, written = capitals } = fieldsOf(entry);
    const settled = settle(listId, capitals, old.typed);
    const mark =
      typeof settled === 'object'
        ? settled.wasRight
        : wasRight(old.typed, String(written), String(language), ignoresCase === true);
    return { ...old, word: word(old.word), wasRight: mark, day };
  });
  return onFields((save) => {
    const inPractice = onFields((old) => ({ ...fieldsOf(word(old)), way: 'look' }));
    const round = (queued: Migrate): Migrate =>
      onFields((old) => ({
        ...old,
        choice: save.choice,
        day,
        wasShown: queued === inPractice,
        queue: onItems(queued)(old.queue),
        tries: onItems(answer)(old.tries),
      }));
    const added = { testDay: null, others: [], course: null, placing: null };
    return {
      ...save,
      ...added,
      practice: round(inPractice)(save.practice),
      test: round(word)(save.test),
    };
  });
}
