/** By the names that iconv-lite knows. */
export const ENCODINGS = [
  'utf-8',
  'utf-16le',
  'utf-16be',
  'utf-32',
  'windows-1252',
  'windows-1250',
  'windows-1251',
  'windows-1253',
  'windows-1254',
  'windows-1255',
  'windows-1256',
  'windows-1257',
  'cp437',
  'cp850',
  'cp852',
  'cp866',
  'iso-8859-2',
  'iso-8859-15',
  'koi8-r',
  'macintosh',
] as const;

export const SEPARATORS = [
  'none',
  'tab',
  'comma',
  'semicolon',
  'bar',
  'space',
  'gap',
  'colon',
  'dash',
  'equals',
  'asterisk',
  'bracket',
] as const;

export type Encoding = (typeof ENCODINGS)[number];
export type Separator = (typeof SEPARATORS)[number];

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
