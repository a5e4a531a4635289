// A short check finds a child's place in the course. It climbs by a word from every few lists, and
// stops after two misses running. Nothing of it is recorded.
import type { WordChoice } from '../../words/types';
import { sectionOf } from './lists';
import type { Round } from './state';

const MOST_WORDS = 12;

/** The lists that it takes a word from. */
export function rungsOf(sections: readonly string[]): string[] {
  const step = Math.ceil(sections.length / MOST_WORDS);
  return sections.filter((_, place) => place % step === 0);
}

export function hasFoundPlace({ tries, queue }: Round): boolean {
  return (
    queue.length === 0 || (tries.length > 1 && tries.slice(-2).every(({ wasRight }) => !wasRight))
  );
}

/** The list of the last word that was right, since the ones after it may be too hard. */
export function placeFound({ tries, choice }: Round): WordChoice {
  const answer = tries.findLast(({ wasRight }) => wasRight) ?? tries[0];
  return sectionOf(choice.listId, answer?.word.entry.category ?? '');
}
