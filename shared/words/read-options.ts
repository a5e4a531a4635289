/** By the names that iconv-lite knows, with the names that a player sees. */
export const ENCODING_LABELS = {
  'utf-8': 'Unicode (UTF-8)',
  'utf-16le': 'Unicode (UTF-16)',
  'utf-16be': 'Unicode (UTF-16, big-endian)',
  'utf-32': 'Unicode (UTF-32)',
  'windows-1252': 'Western European (Windows 1252)',
  'windows-1250': 'Central European (Windows 1250)',
  'windows-1251': 'Cyrillic (Windows 1251)',
  'windows-1253': 'Greek (Windows 1253)',
  'windows-1254': 'Turkish (Windows 1254)',
  'windows-1255': 'Hebrew (Windows 1255)',
  'windows-1256': 'Arabic (Windows 1256)',
  'windows-1257': 'Baltic (Windows 1257)',
  cp437: 'United States (DOS 437)',
  cp850: 'Western European (DOS 850)',
  cp852: 'Central European (DOS 852)',
  cp866: 'Cyrillic (DOS 866)',
  'iso-8859-2': 'Central European (ISO 8859-2)',
  'iso-8859-15': 'Western European (ISO 8859-15)',
  'koi8-r': 'Cyrillic (KOI8-R)',
  macintosh: 'Western European (Mac)',
} as const;

export const SEPARATOR_LABELS = {
  none: 'Nothing: one entry a line',
  tab: 'Tabs',
  comma: 'Commas',
  semicolon: 'Semicolons',
  bar: 'Bars (|)',
  space: 'Spaces',
  gap: 'Two or more spaces',
  colon: 'A colon',
  dash: 'A dash',
  equals: 'An equals sign',
  asterisk: 'An asterisk',
  bracket: 'Round brackets',
} as const;

export type Encoding = keyof typeof ENCODING_LABELS;
export type Separator = keyof typeof SEPARATOR_LABELS;

export const ENCODINGS = Object.keys(ENCODING_LABELS) as Encoding[];
export const SEPARATORS = Object.keys(SEPARATOR_LABELS) as Separator[];

/** How to read a file. Whatever is left out is worked out from its content. Columns start at 0. */
export interface ReadOptions {
  encoding?: Encoding;
  separator?: Separator;
  wordColumn?: number | 'all';
  clueColumn?: number | null;
  categoryColumn?: number | null;
  /** Whether the first row names the columns. */
  header?: boolean;
}
