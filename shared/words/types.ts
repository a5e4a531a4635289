import type { Alphabet } from './alphabet';
import { MAX_WORD_LENGTH } from './limits';

export interface Entry {
  /** Only where it is not `word`: see `idOf`. */
  id?: string;
  /** In upper case, as it is shown on the tiles. */
  word: string;
  /** As the list wrote it, where that is not the same. */
  written?: string;
  clue?: string;
  category?: string;
  /** An emoji that shows the word. */
  picture?: string;
}

/**
 * What a word is known by in its list, whatever later becomes of its spelling. Most words go by the
 * capitals that they first had, so that a million of them need store no ids.
 */
export function idOf({ id, word }: Entry): string {
  return id ?? word;
}

export function writtenOf({ written, word }: Entry): string {
  return written ?? word;
}

export interface ListSummary {
  id: string;
  name: string;
  builtIn: boolean;
  size: number;
  categories: { name: string; size: number }[];
  /** Letters in the shortest and the longest entry. */
  shortest: number;
  longest: number;
  separateAccents: boolean;
  language: string;
  /** What a parent said of whether its capitals count. */
  capitalsCount?: boolean;
}

/** `needed` forgives an extra capital, and `exact` does not. */
export const CAPITALS = ['ignored', 'needed', 'exact'] as const;
export type Capitals = (typeof CAPITALS)[number];

/** All that marking a try takes. */
export interface Spelling {
  written: string;
  language: string;
  capitals: Capitals;
}

/** How a word was to be spelt at the moment when a parent said that an edit corrected it. */
export interface Correction extends Spelling {
  id: string;
}

export interface SoundAlike {
  word: string;
  /** Such as "in that place". Two words that differ only in a capital have none. */
  means?: string;
}

/** The words of a choice, for a game that needs them all at once. */
export interface ChosenList {
  list: ListLabel;
  alphabet: Alphabet;
  /** In the order that they were written. */
  entries: Entry[];
  /** Null until a parent has said whether they count. */
  capitals: Capitals | null;
  corrected: Correction[];
  /** Every category of the whole list, such as the weeks of a term. */
  sections: string[];
  /** What a list of the course teaches. */
  rule?: string;
  /** For each word's id, the other words that sound the same. */
  soundAlikes: Record<string, SoundAlike[]>;
}

/** A deleted list that can still be brought back. */
export interface RemovedList {
  id: string;
  name: string;
  removedAt: string;
}

/** Text that was typed for a list, and not yet saved. */
export interface Draft {
  name: string;
  text: string;
}

/** The part of a list that a game plays. No categories means all of them. */
export interface WordChoice {
  listId: string;
  categories: string[];
  shortest: number;
  longest: number;
}

export function wholeList(listId: string): WordChoice {
  return { listId, categories: [], shortest: 1, longest: MAX_WORD_LENGTH };
}

/** A player's way through a choice of words. It stays this small for a list of any size. */
export interface WordOrder {
  seed: number;
  position: number;
  /** How many words the order covers. When the list changes size, a new order starts. */
  size: number;
}

/**
 * Says where a word came from. A built-in list has no name here, since the catalogue has it. A
 * word that a player set has neither.
 */
export interface ListLabel {
  id: string | null;
  name: string | null;
}

/** All that playing a word takes, so that a game never depends on its list staying the same. */
export interface DrawnWord {
  entry: Entry;
  alphabet: Alphabet;
  list: ListLabel;
}
