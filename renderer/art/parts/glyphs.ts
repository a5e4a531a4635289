import { aboutLanguage } from '../../../shared/languages/table';

/** Pen strokes about the origin, so that the pictures never wait for a font. */
export const GLYPHS = {
  '0': 'M0-10c9 0 9 20 0 20s-9-20 0-20z',
  '1': 'M-5-5l6-5v20',
  '2': 'M-6-6c3-7 14-4 11 3q-3 6-11 13h13',
  '3': 'M-6-8c12-7 15 7 4 7c13 0 10 17-4 9',
  '4': 'M3 10v-20L-7 4H7',
  '5': 'M6-10H-4l-1 8c15-5 15 17-1 11',
  '6': 'M-6 4c0 8 12 8 12 0s-12-7-12 0q-1-15 10-14',
  '7': 'M-6-10H7L-2 10',
  '8': 'M0-1c-8 0-8-9 0-9s8 9 0 9c-9 0-9 11 0 11s9-11 0-11',
  '9': 'M6-4c0-8-12-8-12 0s12 7 12 0q1 15-10 14',
  '?': 'M-6-6c1-7 12-6 12 0c0 5-6 4-6 9M0 10h0',
  A: 'M-8 10 0-10l8 20M-5 4H5',
  B: 'M-6-1h5c9 0 9-9 0-9h-5v20h6c10 0 10-11-1-11',
  C: 'M7-7c-19-12-19 26 0 14',
  D: 'M-6-10v20h3c14 0 14-20 0-20z',
  E: 'M6-10H-6v20H6M-6 0H4',
  P: 'M-5 10v-20h5c10 0 10 12 0 12h-5',
  R: 'M-6 10v-20h5c10 0 10 11 0 11h-5m6 0 7 9',
  T: 'M-8-10H8M0-10v20',
  W: 'M-10-10l4 20 6-14 6 14 4-20',
  Y: 'M-7-10 0 1l7-11M0 1v9',
  А: 'M-8 10 0-10l8 20M-5 4H5',
  Б: 'M6-10H-6v20h6c10 0 10-12 0-12h-6',
  В: 'M-6-1h5c9 0 9-9 0-9h-5v20h6c10 0 10-11-1-11',
  Г: 'M-5 10v-20H7',
  Ґ: 'M-5 10V-7H6v-4',
  '؟': 'M6-6c-1-7-12-6-12 0c0 5 6 4 6 9M0 10h0',
  ا: 'M0-10v20',
  ب: 'M-10-7c-2 9 4 9 10 9s12 0 10-9M0 10h0',
  ت: 'M-10 0c-2 9 4 9 10 9s12 0 10-9M-3-4h0M3-4h0',
  ث: 'M-10 1c-2 9 4 9 10 9s12 0 10-9M-3-3h0M3-3h0M0-9h0',
  ج: 'M-8-9q6-3 15 0c-21 1-20 25 1 19M2 2h0',
} as const;

export type Glyph = keyof typeof GLYPHS;

export function glyphsOf(text: string): Glyph[] {
  return [...text].filter((character): character is Glyph => character in GLYPHS);
}

/**
 * The tiles of a card's picture, from left to right. In another language than English they are the
 * start of its alphabet, with any "?" in its place. Letters that have no strokes here are passed over.
 */
export function cardGlyphs(english: string, language: string): Glyph[] {
  if (language === 'en') return glyphsOf(english);
  const { letters, direction } = aboutLanguage(language);
  const alphabet = glyphsOf(`${letters}ABCDE`);
  const gap = alphabet.includes('ا') ? '؟' : '?';
  const tiles = [...english].map((one, place) => (one === '?' ? gap : (alphabet[place] ?? gap)));
  return direction === 'rtl' ? tiles.reverse() : tiles;
}
