// What a parent trimmed off one word, in terms that fit others.
import { MAX_CLUE_LENGTH } from '../../words/limits';
import { hasLetter } from '../../words/spelling';
import { scriptOf } from '../sampling';
import type { Cut } from './lesson';

const MARK_AT_START = /^\s*[^\p{L}\p{M}\p{N}\s]\s?/u;
const MARK_AT_END = /\s?[^\p{L}\p{M}\p{N}\s]\s*$/u;

/** Undefined where letters went from the word itself, as when a typo is mended. */
function cutFor(gone: string, kept: string, isAtEnd: boolean): Cut | undefined {
  if (!hasLetter(gone)) return { isAtEnd, takes: 'marks', text: gone };
  const mark = (isAtEnd ? MARK_AT_START : MARK_AT_END).exec(gone)?.[0];
  if (mark) return { isAtEnd, takes: 'beyond', text: mark };
  if (!(isAtEnd ? gone.startsWith(' ') : gone.endsWith(' '))) return undefined;
  if (scriptOf(gone) !== scriptOf(kept)) return { isAtEnd, takes: 'script', text: scriptOf(gone) };
  return { isAtEnd, takes: gone.endsWith('.') ? 'abbreviation' : 'text', text: gone };
}

/** None unless the edit only took something off the ends. */
export function cutsIn(before: string, after: string): Cut[] {
  if (!hasLetter(after) || before.length > MAX_CLUE_LENGTH) return [];
  const places = [before.indexOf(after), before.lastIndexOf(after)];
  for (const at of places.filter((place) => place >= 0)) {
    const ends = [before.slice(0, at), before.slice(at + after.length)];
    const cuts = ends.flatMap((gone, end) => (gone ? [cutFor(gone, after, end === 1)] : []));
    if (cuts.every((cut) => cut !== undefined)) return cuts;
  }
  return [];
}

function without<T extends string>(parts: T[], isAtEnd: boolean, goes: (part: T) => boolean): T[] {
  const stays = (part: T): boolean => !goes(part);
  return isAtEnd
    ? parts.slice(0, parts.findLastIndex(stays) + 1)
    : parts.slice(Math.max(0, parts.findIndex(stays)));
}

function cutOnce(word: string, { isAtEnd, takes, text }: Cut): string {
  const isDigit = (one: string): boolean => /\p{N}/u.test(one);
  const isMark = (one: string): boolean =>
    one === ' ' || text.includes(one) || (isDigit(one) && isDigit(text));
  switch (takes) {
    case 'marks':
      return without([...word], isAtEnd, isMark).join('');
    case 'script':
      return without(word.split(' '), isAtEnd, (one) => scriptOf(one) === text).join(' ');
    case 'abbreviation':
      return without(word.split(' '), isAtEnd, (one) => one.endsWith('.')).join(' ');
    case 'beyond':
      return word.split(text).at(isAtEnd ? 0 : -1) ?? word;
    case 'text':
      if (isAtEnd) return word.endsWith(text) ? word.slice(0, -text.length) : word;
      return word.startsWith(text) ? word.slice(text.length) : word;
  }
}

/** A cut that would leave no letters is not made. */
export function trimmed(word: string, cuts: readonly Cut[]): string {
  return cuts.reduce((before, cut) => {
    const after = before.length > MAX_CLUE_LENGTH ? before : cutOnce(before, cut).trim();
    return hasLetter(after) ? after : before;
  }, word);
}
