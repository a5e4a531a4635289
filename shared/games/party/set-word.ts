import { accept, refuse, type Result } from '../../base/result';
import { isSameWord, prepareWord } from '../../words/letters';
import type { DrawnWord } from '../../words/types';

export const LONGEST_CLUE = 100;

/** Checks a word that a player set. No problem quotes it, since the others may be watching. */
export function readSetWord(typed: string, typedClue: string, language: string): Result<DrawnWord> {
  const prepared = prepareWord(typed, language);
  if (!prepared.ok) return prepared;
  const { word, alphabet } = prepared.value;
  const clue = typedClue.normalize().trim();
  if ([...clue].length > LONGEST_CLUE) {
    return refuse('party.clueTooLong', { most: LONGEST_CLUE });
  }
  const parts = clue.split(/\P{L}+/u);
  const givesItAway = parts.some((_, start) =>
    parts
      .slice(start)
      .some((_, n) => isSameWord(parts.slice(start, start + n + 1).join(' '), word, alphabet)),
  );
  if (givesItAway) return refuse('party.clueGivesAway');
  return accept({
    entry: clue ? { word, clue } : { word },
    alphabet,
    list: { id: null, name: null },
  });
}
