import { accept, type Result } from '../../shared/base/result';
import { writeNotation } from '../../shared/reader/formats/notation';
import type { WordChoice } from '../../shared/words/types';
import { chosenList } from './chosen-list';
import type { ListStore } from './list-store';

/** The words as Spelling has them, with the sentences and pictures that they have borrowed. */
export async function handoutText(
  store: ListStore,
  choice: WordChoice,
  name: string,
  howTo: string,
): Promise<Result<string>> {
  const chosen = await chosenList(store, choice);
  if (!chosen.ok) return chosen;
  const { entries, alphabet, capitals } = chosen.value;
  // One week of a term is a list of its own, and its name says which.
  const words =
    choice.categories.length === 1
      ? entries.map((entry) => ({ ...entry, category: undefined }))
      : entries;
  const capitalsCount = capitals === null ? undefined : capitals !== 'ignored';
  return accept(
    writeNotation({ entries: words, language: alphabet.language }, howTo, { name, capitalsCount }),
  );
}
