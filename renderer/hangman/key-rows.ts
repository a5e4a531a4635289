import type { Settings } from '../../shared/settings';

const QWERTY = ['QWERTYUIOP', 'ASDFGHJKL', 'ZXCVBNM'].map((row) => [...row]);
const LONGEST_ROW = 15;

function evenRows(keys: string[]): string[][] {
  const count = Math.ceil(keys.length / LONGEST_ROW);
  const length = Math.ceil(keys.length / count);
  return Array.from({ length: count }, (_, row) => keys.slice(row * length, (row + 1) * length));
}

/** Lays out every key of an alphabet. QWERTY applies only to those written in Latin letters. */
export function keyRows(keys: string[], layout: Settings['keyboard']): string[][] {
  if (layout === 'abc' || !keys.includes('A')) return evenRows(keys);
  const rows = QWERTY.map((row) => row.filter((key) => keys.includes(key)));
  const others = keys.filter((key) => !rows.flat().includes(key));
  const lastRow = rows.pop() ?? [];
  return [...rows, ...evenRows([...lastRow, ...others])];
}
