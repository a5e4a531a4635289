// What a game stored about a word follows that word, by its id, when its list is edited.
import { isBuiltIn } from '../../shared/words/built-in';
import { idOf, type DrawnWord } from '../../shared/words/types';
import { openList } from './draw';
import type { ListStore } from './list-store';

type Follow = (drawn: DrawnWord) => DrawnWord | undefined;

async function followerOf(store: ListStore, id: string | null): Promise<Follow> {
  if (!id || isBuiltIn(id)) return (drawn) => drawn;
  const list = await openList(store, id);
  if (!list.ok) return () => undefined;
  const { words, alphabet, name } = list.value;
  if (!words.isEditable) return (drawn) => drawn;
  const byId = new Map(words.entries().map((entry) => [idOf(entry), entry]));
  return (drawn) => {
    const entry = byId.get(idOf(drawn.entry));
    return entry && { entry, alphabet, list: { id, name } };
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
    const follow = followers.get(drawn.list.id) ?? (await followerOf(store, drawn.list.id));
    followers.set(drawn.list.id, follow);
    followed.push(follow(drawn));
  }
  return followed;
}
