import type { Alphabet } from './letters';
import { MAX_WORD_LENGTH } from './limits';
import type { Encoding, ReadOptions, Separator } from './read-options';

export type { ReadOptions };

/** The problem given for a load that the player stopped. It needs no message on screen. */
export const CANCELLED = 'Loading was cancelled.';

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

/** All that playing a word takes, so that a game never depends on its list staying the same. */
export interface DrawnWord {
  entry: Entry;
  alphabet: Alphabet;
  listName: string;
}

export interface SkippedLine {
  /** Counted from 1. In a workbook it is the row, and in JSON or XML the item. */
  line: number;
  text: string;
  /** A sentence. */
  reason: string;
}

export interface Choice<T> {
  value: T;
  label: string;
}

/** What reading a file found, before it joins the library. */
export interface Preview {
  name: string;
  /** Nothing was guessed or left out, exact repeats aside, so there is no need to show this. */
  plain: boolean;
  /** The library has this very list already, and keeping it again gives that one. */
  alreadyKept: boolean;
  size: number;
  /** The first few hundred, in alphabetical order. */
  entries: Entry[];
  categories: ListSummary['categories'];
  /** The first few thousand, repeats included. */
  skipped: SkippedLine[];
  skippedCount: number;
  /** One sentence on the repeats that were merged, for when the preview is not shown. */
  repeatsNotice: string | null;
  /** A sentence for each guess. */
  assumptions: string[];
  /** Why this reading cannot be kept, though other options may give one that can. */
  problem: string | null;
  /** Those in effect. One that does not apply to this kind of file is absent. */
  options: ReadOptions;
  /** Empty where the option does not apply. */
  choices: { encodings: Choice<Encoding>[]; separators: Choice<Separator>[]; columns: string[] };
}
