import type { Settings } from '../../shared/family/settings';
import { aboutLanguage, LANGUAGES } from '../../shared/languages/table';

const LONGEST_ROW = 15;
/** Turkish does without Q, W and X, but one Latin word in a Russian list makes no QWERTY. */
const FEWEST_KEYS = 23;

function evenRows(keys: string[]): string[][] {
  const count = Math.ceil(keys.length / LONGEST_ROW);
  const length = Math.ceil(keys.length / count);
  return Array.from({ length: count }, (_, row) => keys.slice(row * length, (row + 1) * length));
}

function rowsIn(layout: string[], keys: string[]): string[][] {
  return layout.map((row) =>
    [...row].flatMap((key) => keys.filter((one) => [key, key.toLowerCase()].includes(one))),
  );
}

/**
 * Lays out every key of an alphabet: in its own order, or as on the keyboards of the app's
 * language. An alphabet in another script gets that script's keyboard, if there is one here.
 */
export function keyRows(
  keys: string[],
  layout: Settings['keyboard'],
  language: string,
): string[][] {
  if (layout === 'abc') return evenRows(keys);
  const rows = [language, ...LANGUAGES]
    .flatMap((one) => aboutLanguage(one).keyboard ?? [])
    .map((candidate) => rowsIn(candidate.split(' '), keys))
    .find((candidate) => candidate.flat().length >= FEWEST_KEYS);
  if (!rows) return evenRows(keys);
  const others = keys.filter((key) => !rows.flat().includes(key));
  const lastRow = rows.pop() ?? [];
  return [...rows, ...evenRows([...lastRow, ...others])];
}
