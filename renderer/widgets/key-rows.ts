import type { Settings } from '../../shared/settings';

const QWERTY = ['QWERTYUIOP', 'ASDFGHJKL', 'ZXCVBNM'].map((row) => [...row]);
const LONGEST_ROW = 15;
/** Turkish does without Q, W and X. */
const FEWEST_LATIN_KEYS = 23;

function evenRows(keys: string[]): string[][] {
  const count = Math.ceil(keys.length / LONGEST_ROW);
  const length = Math.ceil(keys.length / count);
  return Array.from({ length: count }, (_, row) => keys.slice(row * length, (row + 1) * length));
}

/** Lays out every key of an alphabet. QWERTY applies only to those written in Latin letters. */
export function keyRows(keys: string[], layout: Settings['keyboard']): string[][] {
  const rows = QWERTY.map((row) =>
    row.flatMap((key) => keys.filter((one) => [key, key.toLowerCase()].includes(one))),
  );
  // One Latin word in a Russian list brings a few Latin keys, and those make no QWERTY.
  const isLatin = rows.flat().length >= FEWEST_LATIN_KEYS;
  if (layout === 'abc' || !isLatin) return evenRows(keys);
  const others = keys.filter((key) => !rows.flat().includes(key));
  const lastRow = rows.pop() ?? [];
  return [...rows, ...evenRows([...lastRow, ...others])];
}
