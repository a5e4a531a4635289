import { seededRandom, shuffled } from '../../base/random';
import { lettersOf, spellingsOf } from '../../words/marking';
import type { Round, Word } from './state';
import { spellingOf } from './word';

export function lettersToBuild(word: Word): string[] {
  return lettersOf(spellingsOf(spellingOf(word).written)[0]);
}

/** The same jumble for as long as the word is in hand, and never the word itself. Null is a tile that has been placed. */
export function jumbleOf({ tries, draft }: Round, word: Word): (string | null)[] {
  const letters = lettersToBuild(word);
  const mixed = shuffled(letters, seededRandom(tries.length));
  const jumble: (string | null)[] =
    mixed.join() === letters.join() ? [...letters.slice(1), ...letters.slice(0, 1)] : mixed;
  for (const letter of letters.slice(0, builtCount(draft, word)))
    jumble[jumble.indexOf(letter)] = null;
  return jumble;
}

export function builtCount(draft: string, word: Word): number {
  const letters = lettersToBuild(word);
  return Math.max(
    0,
    letters.findIndex((_, count) => letters.slice(0, count).join('') === draft),
  );
}
