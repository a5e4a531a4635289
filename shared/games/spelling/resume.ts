import { follower } from '../../words/renames';
import type { ChosenList } from '../../words/types';
import { wordsOf } from './standing';
import type { Mode, Round, Word } from './state';

/** The word as one of these lists has it now. Null if it has been taken out. */
function followed(word: Word, lists: readonly ChosenList[]): Word | null {
  const found = lists
    .filter(({ list }) => list.id === word.listId)
    .map((chosen) =>
      follower(
        wordsOf(chosen).map((now) => ({ word: now.entry.word, now })),
        chosen.renames,
      )(word.entry.word),
    );
  return found.find(Boolean)?.now ?? null;
}

/** Numbered as on the printed list, or whoever reads it out would read the wrong word. */
export function testWords(list: ChosenList): Word[] {
  return wordsOf(list).map((word, place) => ({ ...word, number: place + 1 }));
}

/** What a paused round has left, after any edits to this week's list and the earlier ones. */
export function wordsToResume(
  mode: Mode,
  { queue, tries }: Round,
  thisWeek: ChosenList,
  earlier: readonly ChosenList[],
): (Word | null)[] {
  const follow = (word: Word): Word | null => followed(word, [thisWeek, ...earlier]);
  if (mode === 'practice') return queue.map(follow);
  const answered = new Set(tries.map(({ word }) => follow(word)?.entry.word));
  return testWords(thisWeek).filter(({ entry }) => !answered.has(entry.word));
}
