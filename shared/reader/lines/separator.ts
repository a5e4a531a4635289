import { MAX_WORD_LENGTH } from '../../words/limits';
import type { Separator } from '../corrections';
import { isOneWord, sampleOf, share, wordCount } from '../sampling';
import type { Line } from '../source';
import { LONGEST_LOOK, SHARE, WORDS } from '../thresholds';
import { ARROW, CLUE_MARKS } from './cells';

/** Phrases have these, and lists of words run together hardly ever do. */
const JOINING_WORD =
  /^(?:an?|the|of|in|on|to|is|are|and|or|your?|my|it|for|with|el|la|les?|der?|die|das|und)$/i;

const MARKS: Partial<Record<Separator, RegExp>> = {
  tab: new RegExp(`\t|${ARROW.source}`),
  semicolon: /;/,
  bar: /\|/,
  comma: /(?<!\d),|,(?!\d{3}\b)/,
  ...CLUE_MARKS,
  gap: /(?<=[^\s:;,=-]) {2,}(?=[^\s=(-])/,
};

type Halves = [before: string, after: string];

/** People put a space after a comma in a phrase, and programs do not in a table. */
function commasPartCells(split: Halves[], whole: string[]): boolean {
  if (split.length < whole.length) return false;
  if (share(split, ([, after]) => !after.startsWith(' ')) >= SHARE.half) return true;
  if (split.length < 3 * whole.length) return false;
  if (share(split, ([, after]) => /[!?]$/.test(after)) >= SHARE.many) return false;
  const isRow = ([before, after]: Halves): boolean =>
    isOneWord(before) || /^ \p{Lu}|,/u.test(after);
  return share(split, isRow) >= SHARE.nearlyAll;
}

function isLikely(separator: Separator, split: Halves[], whole: string[]): boolean {
  if (separator === 'comma') return commasPartCells(split, whole);
  if (separator === 'tab' || split.length >= 3 * whole.length) return true;
  const isEntry = ([before]: Halves): boolean =>
    isOneWord(before) || /^\p{Ll}\S* \S+ ?$/u.test(before);
  if (share(split, isEntry) < SHARE.nearlyAll) return false;
  // Some words have a clue and some have none. Among phrases, a mark is only punctuation.
  const isAmongWords = share(whole, (text) => wordCount(text) <= WORDS.entry) >= SHARE.nearlyAll;
  return split.length > whole.length || (separator !== 'gap' && isAmongWords);
}

function spacesPartWords(texts: readonly string[]): boolean {
  const words = texts.join(' ').split(' ');
  const isProse = share(words, (word) => JOINING_WORD.test(word) || word.length === 1) > SHARE.some;
  if (isProse || words.some((word) => /[,.!?]/.test(word))) return false;
  if (texts.length === 1) return words.length > WORDS.piece;
  return share(texts, (text) => text.length > MAX_WORD_LENGTH) >= SHARE.half;
}

/** The mark on most lines wins, then the one nearest their start, as clues have punctuation too. */
export function guessSeparator(lines: readonly Line[]): Separator {
  // A sample of a long list could miss its only clue.
  const looked = new Set(
    [...sampleOf(lines), lines.find(({ text }) => text.includes(': ')) ?? []].flat(),
  );
  const texts = [...looked].map(({ text }) =>
    text
      .slice(0, LONGEST_LOOK)
      .trim()
      .replace(/"[^"]*"/g, (quoted) => quoted.replace(/[^" ]/g, 'x')),
  );
  const likely = (Object.entries(MARKS) as [Separator, RegExp][]).flatMap(([separator, mark]) => {
    const split = texts
      .filter((text) => mark.test(text))
      .map((text): Halves => [text.slice(0, text.search(mark)), text.slice(text.search(mark) + 1)]);
    const whole = texts.filter((text) => !mark.test(text));
    if (split.length === 0 || !isLikely(separator, split, whole)) return [];
    const reach = separator === 'tab' ? 0 : split.reduce((sum, [before]) => sum + before.length, 0);
    return { separator, count: split.length, reach: reach / split.length };
  });
  const most = Math.max(...likely.map(({ count }) => count));
  const [best] = likely
    .filter(({ count }) => count >= SHARE.allButAFew * most)
    .sort((a, b) => a.reach - b.reach);
  return best?.separator ?? (spacesPartWords(texts) ? 'space' : 'none');
}
