import { accept, refuse, type Result } from '../../shared/base/result';
import { isBuiltIn } from '../../shared/words/built-in';
import { MAX_WORDS_AT_ONCE } from '../../shared/words/limits';
import { capitalsOf } from '../../shared/words/marking';
import { wholeList, type ChosenList, type WordChoice } from '../../shared/words/types';
import { openList } from './draw';
import type { ListStore } from './list-store';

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
  return accept({
    list: { id, name: isBuiltIn(id) ? null : name },
    alphabet,
    entries,
    // Our own lists have a capital only where it belongs.
    capitals: capitalsOf(whole, alphabet.language, isBuiltIn(id) || store.index.capitalsCount[id]),
    corrected: store.editsOf(id).corrected,
  });
}
