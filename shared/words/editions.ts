/** Hangman comes in two editions, and each language has a built-in list for each. */
export const EDITIONS = ['hangman', 'children'] as const;
export type Edition = (typeof EDITIONS)[number];
