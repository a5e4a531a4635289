// What a game stored about a word follows that word when its list is edited.
import { accept, refuse, type Result } from '../../shared/base/result';
import { alphabetical } from '../../shared/reader/alphabetical';
import { isBuiltIn } from '../../shared/words/built-in';
import { MAX_EDITOR_LINES, MAX_WORDS_AT_ONCE } from '../../shared/words/limits';
import { follower } from '../../shared/words/renames';
import {
  wholeList,
  type ChosenList,
  type DrawnWord,
  type ListLabel,
  type WordChoice,
} from '../../shared/words/types';
import { openList } from './draw';
import type { ListStore } from './list-store';
import { editableEntries } from './packed-list';

type Follow = (drawn: DrawnWord) => DrawnWord | undefined;

export async function chosenList(
  store: ListStore,
  choice: WordChoice,
): Promise<Result<ChosenList>> {
  const list = await openList(store, choice.listId);
  if (!list.ok) return list;
  const { id, name, words, alphabet } = list.value;
  const { size, at } = words.select(words.select(choice).size > 0 ? choice : wholeList(id));
  if (size > MAX_WORDS_AT_ONCE) {
    return refuse('lists.tooManyAtOnce', { name, size, most: MAX_WORDS_AT_ONCE });
  }
  const entries = Array.from({ length: size }, (_, index) => at(index));
  const whole = words.select(wholeList(id));
  const looked = Array.from({ length: Math.min(whole.size, MAX_EDITOR_LINES) }, (_, index) =>
    whole.at(index),
  );
  return accept({
    list: { id, name: isBuiltIn(id) ? null : name },
    alphabet,
    entries: alphabetical(entries, alphabet),
    renames: store.renamesOf(id),
    isCapitalised: ![...looked, ...entries].some(({ word, written = word }) =>
      /^\P{L}*\p{Ll}/u.test(written),
    ),
  });
}

async function followerOf(store: ListStore, label: ListLabel): Promise<Follow> {
  // Format version 1 knew a list only by its name.
  const named = (await store.ownLists()).find(({ id }) => store.nameOf(id) === label.name);
  const id = label.id ?? named?.id;
  if (!id || isBuiltIn(id)) return (drawn) => drawn;
  const [list, packed] = [await openList(store, id), await store.packed(id)];
  if (!list.ok || !packed.ok) return () => undefined;
  const entries = await editableEntries(packed.value);
  if (!entries) return (drawn) => drawn;
  const follow = follower(entries, store.renamesOf(id));
  return ({ entry: { word } }) => {
    const entry = follow(word);
    return entry && { entry, alphabet: list.value.alphabet, list: { id, name: list.value.name } };
  };
}

/** Each word as its list has it now, or undefined where it has been removed. */
export async function followWords(
  store: ListStore,
  words: readonly DrawnWord[],
): Promise<(DrawnWord | undefined)[]> {
  const followers = new Map<string | null, Follow>();
  const followed = [];
  for (const drawn of words) {
    const key = drawn.list.id ?? drawn.list.name;
    const follow = followers.get(key) ?? (await followerOf(store, drawn.list));
    followers.set(key, follow);
    followed.push(follow(drawn));
  }
  return followed;
}
