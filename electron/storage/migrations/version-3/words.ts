// A word in a game or a history gains a language, and is tied to its list and its picture by ids.
import { alphabetOf } from '../../../../shared/words/alphabet';
import { partsOf } from '../../../../shared/words/languages';
import { spell } from '../../../../shared/words/spelling';
import { fieldsOf, isFields, type Fields, type OldList } from '../migration';
import { followerOf, languageOf } from './old-lists';
import OLD_PICTURES from './old-pictures.json' with { type: 'json' };

const strings = (value: unknown): string[] => (Array.isArray(value) ? value.map(String) : []);

/** Without a language, a Korean syllable or Ĳ was one key. Now each of its parts is. */
function alphabet(old: Fields): Fields {
  const [keys, language] = [strings(old.keys), languageOf(old, old.keys)];
  const separateAccents = old.separateAccents === true;
  const parted =
    keys.some((key) => partsOf(key).length > 1) && alphabetOf(keys, { language, separateAccents });
  return parted && parted.ok
    ? { ...parted.value }
    : { keys: old.keys, language, separateAccents: old.separateAccents };
}

/** Version 1 knew a list only by its name, and version 2 a corrected word only by a table in its list. */
function drawnWord(drawn: Fields, lists: readonly OldList[]): Fields {
  const [label, entry] = [fieldsOf(drawn.list), fieldsOf(drawn.entry)];
  const list = lists.find(({ id, name }) => (label.id ? id === label.id : name === label.name));
  const now =
    list?.renames.some(([before]) => before === entry.word) && followerOf(list)(entry.word);
  return {
    ...drawn,
    alphabet: alphabet(fieldsOf(drawn.alphabet)),
    ...(list && { list: { ...label, id: list.id } }),
    ...(list && now && { entry: { ...entry, id: spell(now, list.language) } }),
  };
}

/** Brings every drawn word up to date, wherever in a document it stands. */
export function withDrawnWords(content: unknown, lists: readonly OldList[]): unknown {
  if (Array.isArray(content)) return content.map((item) => withDrawnWords(item, lists));
  if (!isFields(content)) return content;
  if (isFields(content.entry) && isFields(content.alphabet)) return drawnWord(content, lists);
  const fields = Object.fromEntries(
    Object.entries(content).map(([name, value]) => [name, withDrawnWords(value, lists)]),
  );
  const isInPlay = isFields(content.drawn) && Array.isArray(content.found);
  return isInPlay
    ? { ...fields, found: [...new Set(strings(content.found).flatMap(partsOf))] }
    : fields;
}

/** A solved word with no picture of its own earned the one that the built-in lists had for it. */
export function stickerOf({ word, picture }: Fields): { picture?: unknown } {
  const pictures: Record<string, string> = OLD_PICTURES;
  const earned =
    picture ?? (Object.hasOwn(pictures, String(word)) ? pictures[String(word)] : undefined);
  return earned === undefined ? {} : { picture: earned };
}
