import { everyoneIn } from '../../shared/players/roster';
import { idOf } from '../../shared/words/types';
import type { Family } from './family';

/** The ids of a list's words that anyone has written in Spelling, or missed in Hangman. */
export function triedWords(family: Family, listId: string): Set<string> {
  const ids = everyoneIn(family.roster).flatMap(({ id }) => {
    const recorded = family
      .historyOf(id)
      .entries()
      .flatMap(({ played }) => {
        if (played.kind === 'spelling') return played.listId === listId ? played.wordId : [];
        const missed = played.kind === 'word' && played.toPractise;
        return missed && missed.list.id === listId ? idOf(missed.entry) : [];
      });
    const inTest = family.savesOf(id).spelling.test?.tries ?? [];
    return [
      ...recorded,
      ...inTest.flatMap(({ word }) => (word.listId === listId ? idOf(word.entry) : [])),
    ];
  });
  return new Set(ids);
}
