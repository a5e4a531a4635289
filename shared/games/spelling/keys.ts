import { aboutLanguage } from '../../languages/table';
import { lettersIn } from '../../words/languages';
import { signsIn } from '../../words/marking';
import { isLetter } from '../../words/spelling';
import type { Word } from './state';
import { spellingOf } from './word';

/** The whole alphabet, so that the keys give nothing away, and whatever else the words need. */
export function keysFor(words: readonly Word[], language: string): string[] {
  const used = language === 'ko' ? [] : words.flatMap((word) => signsIn(spellingOf(word)));
  const others = used.filter((sign) => sign !== ' ').sort();
  const all = [...lettersIn(language), ...others, ...(aboutLanguage(language).signs ?? '')];
  const keys = [...new Set(all.map((key) => key.toLocaleLowerCase(language)))];
  // Accented letters come after A to Z, where a child does not have to pick past them.
  const isAccented = (key: string): number => Number(/^[a-z]./.test(key.normalize('NFD')));
  const letters = keys.filter(isLetter).sort((a, b) => isAccented(a) - isAccented(b));
  return [...new Set([...letters, "'", '-', ...keys])];
}
