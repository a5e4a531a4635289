import type { Message, Showable } from '../messages/message';
import type { Alphabet } from './letters';
import { MAX_WORD_LENGTH } from './limits';
import type { ReadOptions } from './read-options';

export type { ReadOptions };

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

/**
 * Says where a word came from. A built-in list has no name here, since the catalogue has it. A
 * list known only from format version 1 has no id, and a word that a player set has neither.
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

export interface SkippedLine {
  /** Counted from 1. In a workbook it is the row, and in JSON or XML the item. */
  line: number;
  text: string;
  reason: Message;
}

/** What reading a file found, before it is kept. */
export interface Preview {
  name: string;
  /** Nothing was guessed or left out, exact repeats aside, so there is no need to show this. */
  plain: boolean;
  /** The family has this very list already, and keeping it again gives that one. */
  alreadyKept: boolean;
  size: number;
  /** The first few hundred, in alphabetical order. */
  entries: Entry[];
  categories: ListSummary['categories'];
  /** The first few thousand, repeats included. */
  skipped: SkippedLine[];
  skippedCount: number;
  /** One sentence on the repeats that were merged, for when the preview is not shown. */
  repeatsNotice: Message | null;
  /** A sentence for each guess. */
  assumptions: Message[];
  /** Why this reading cannot be kept, though other options may give one that can. */
  problem: Message | null;
  /** Those in effect. One that does not apply to this kind of file is absent. */
  options: ReadOptions;
  /** What to call each column. */
  columns: Showable[];
}
