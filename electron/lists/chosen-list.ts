import { accept, refuse, type Result } from '../../shared/base/result';
import { languageIn, type Locale } from '../../shared/languages/locales';
import { BUILT_IN_LISTS, builtInList, isBuiltIn } from '../../shared/words/built-in';
import { MAX_WORDS_AT_ONCE } from '../../shared/words/limits';
import { capitalsOf } from '../../shared/words/marking';
import { withPrompts } from '../../shared/words/prompts';
import { wholeList, type Entry, type ChosenList, type WordChoice } from '../../shared/words/types';
import { openList } from './draw';
import type { ListStore } from './list-store';
import { measure } from './packed-list';
import { entriesOf } from './pictured';

async function borrowed(
  store: ListStore,
  entries: Entry[],
  language: string,
  own: Locale,
): Promise<ReturnType<typeof withPrompts>> {
  const lenders = BUILT_IN_LISTS.filter(
    ({ locale, edition }) => languageIn(locale) === language && edition !== 'hangman',
  );
  // The last to have a word wins, and a football is not the same ball in every country.
  lenders.sort((a, b) => Number(a.locale === own) - Number(b.locale === own));
  const pictured = await Promise.all(lenders.map(({ id }) => entriesOf(store, id)));
  const groups =
    language === 'en' ? (await import('../../resources/sound-alikes/en.json')).default : [];
  return withPrompts(entries, pictured.flat(), groups);
}

export async function chosenList(
  store: ListStore,
  wanted: WordChoice,
): Promise<Result<ChosenList>> {
  const list = await openList(store, wanted.listId);
  if (!list.ok) return list;
  const { id, name, words, alphabet } = list.value;
  const choice = words.select(wanted).size > 0 ? wanted : wholeList(id);
  const { size } = words.select(choice);
  if (size > MAX_WORDS_AT_ONCE)
    return refuse('lists.tooManyAtOnce', { name, size, most: MAX_WORDS_AT_ONCE });
  const entries = words.entries(choice);
  const whole = words.isEditable ? words.entries() : entries;
  const [section = '', ...more] = choice.categories;
  return accept({
    list: { id, name: isBuiltIn(id) ? null : name },
    alphabet,
    ...(await borrowed(store, entries, alphabet.language, builtInList(id)?.locale ?? store.locale)),
    sections: measure(words.contents).categories.map((category) => category.name),
    rule: more.length === 0 ? store.ruleOf(id, section) : undefined,
    // Our own lists have a capital only where it belongs.
    capitals: capitalsOf(whole, alphabet.language, isBuiltIn(id) || store.index.capitalsCount[id]),
    corrected: store.editsOf(id).corrected,
  });
}
