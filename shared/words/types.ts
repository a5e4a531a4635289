import type { Alphabet } from './letters';

export interface Entry {
  /** In upper case, as it is shown on the tiles. */
  word: string;
  clue?: string;
  category?: string;
  /** An emoji that shows the word. */
  picture?: string;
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
}

/** The part of a list that a game plays. No categories means all of them. */
export interface WordChoice {
  listId: string;
  categories: string[];
  shortest: number;
  longest: number;
}

/** A player's way through a choice of words. It stays this small for a list of any size. */
export interface WordOrder {
  seed: number;
  position: number;
  /** How many words the order covers. When the list changes size, a new order starts. */
  size: number;
}

/** All that playing a word takes, so that a game never depends on its list staying the same. */
export interface DrawnWord {
  entry: Entry;
  alphabet: Alphabet;
  listName: string;
}
