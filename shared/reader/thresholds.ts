// Every number that a guess depends on. A share is a fraction of the lines or cells looked at.

export const SHARE = {
  some: 0.1,
  many: 0.25,
  half: 0.5,
  most: 0.6,
  nearlyAll: 0.75,
  allButAFew: 0.9,
} as const;

/** How many words a piece of text has, at most, to be of this kind. */
export const WORDS = {
  entry: 2,
  piece: 3,
  columnName: 4,
  /** Beyond this a line is a sentence even with no full stop. */
  phrase: 7,
} as const;

/** This many words together make a list, and fewer may be a signature. */
export const FEWEST_IN_A_LIST = 3;
export const LONGEST_USUAL_WORD = 20;
/** A heading's type is this many times the size of its words'. */
export const LARGER_TYPE = 1.1;
export const USUAL_POINTS = 12;
export const MOST_TITLE_LINES = 4;
export const MOST_TITLE_ROWS = 10;
export const MOST_LINES_IN_A_CELL = 20;
/** A column repeats itself, as categories do, when its distinct values are at most this share. */
export const DISTINCT_IN_CATEGORIES = 0.6;

/** How many lines a guess is made from. */
export const SAMPLE_SIZE = 2000;
/** Patterns look only this far into a line, so that a huge one costs no more. */
export const LONGEST_LOOK = 1000;
export const DEEPEST_NESTING = 12;

/** On a PDF page, in units of the type size. The margin is a share of its height. */
export const PAGE = {
  sameLine: 0.5,
  space: 0.15,
  columnGap: 1.2,
  paragraphGap: 1.5,
  ruby: 0.65,
  margin: 0.05,
} as const;
