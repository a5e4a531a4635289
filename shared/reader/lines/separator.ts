import { MAX_WORD_LENGTH } from '../../words/limits';
import { roleOf } from '../columns/column-names';
import type { Separator } from '../corrections';
import { isOneWord, sampleOf, share, wordCount } from '../sampling';
import type { Line } from '../source';
import { LONGEST_LOOK, SHARE, WORDS } from '../thresholds';
import { CLUE_MARKS } from './cells';

/** Phrases have these, and lists of words run together hardly ever do. */
const JOINING_WORD =
  /(?:^| )(?:an?|the|of|in|on|to|is|are|and|or|you|your|my|it|for|with|el|la|le|les|de|der|die|das|und)(?: |$)/i;

const MARKS: Partial<Record<Separator, RegExp>> = {
  tab: /\t/,
  semicolon: /;/,
  bar: /\|/,
  comma: /(?<!\d),|,(?!\d{3}\b)/,
  ...CLUE_MARKS,
  gap: /(?<=[^\s:;,=-]) {2,}(?=[^\s=(-])/,
};

interface Candidate {
  separator: Separator;
  /** The lines that have it, and those that do not. */
  split: { text: string; before: string; after: string }[];
  whole: string[];
}

function candidateFor(separator: Separator, mark: RegExp, texts: readonly string[]): Candidate {
  const candidate: Candidate = { separator, split: [], whole: [] };
  for (const text of texts) {
    const at = text.search(mark);
    if (at < 0) candidate.whole.push(text);
    else candidate.split.push({ text, before: text.slice(0, at), after: text.slice(at + 1) });
  }
  return candidate;
}

/** People put a space after a comma in a phrase, and programs do not in a table. */
function commasPartCells({ split, whole }: Candidate): boolean {
  if (split.length < whole.length) return false;
  if (share(split, ({ after }) => !after.startsWith(' ')) >= SHARE.half) return true;
  if (split.length < 3 * whole.length) return false;
  if (split[0] && roleOf(split[0].before)) return true;
  if (share(split, ({ after }) => /[!?]$/.test(after)) >= SHARE.many) return false;
  const isRun = (text: string): boolean =>
    text.split(',').length > 2 && share(text.split(','), isOneWord) >= SHARE.half;
  return share(split, ({ text, before }) => isOneWord(before) || isRun(text)) >= SHARE.nearlyAll;
}

function isLikely(candidate: Candidate): boolean {
  const { separator, split, whole } = candidate;
  if (split.length === 0) return false;
  if (separator === 'comma') return commasPartCells(candidate);
  if (separator === 'tab') return true;
  if (split.length >= 3 * whole.length) return true;
  const afterWords = share(split, ({ before }) => isOneWord(before)) >= SHARE.nearlyAll;
  if (split.length > whole.length) return afterWords;
  if (separator === 'gap') return false;
  // Some words have a clue and some have none. Among phrases, a mark is only punctuation.
  return afterWords && share(whole, (text) => wordCount(text) <= WORDS.entry) >= SHARE.nearlyAll;
}

/** The mark on most lines wins, then the one nearest their start, as clues have punctuation too. */
function byLikelihood(a: Candidate, b: Candidate): number {
  const reach = ({ separator, split }: Candidate): number =>
    separator === 'tab'
      ? 0
      : split.reduce((sum, { before }) => sum + before.length, 0) / split.length;
  const [fewer, more] = [a.split.length, b.split.length].sort((x, y) => x - y);
  const isClose = (fewer ?? 0) >= SHARE.allButAFew * (more ?? 0);
  return isClose ? reach(a) - reach(b) : b.split.length - a.split.length;
}

function spacesPartWords(texts: readonly string[]): boolean {
  const isCounted = (text: string): boolean => /^\S+ \d+$/.test(text);
  if (texts.length >= 10 && share(texts, isCounted) >= SHARE.allButAFew) return true;
  const all = texts.join(' ');
  const words = all.split(' ');
  if (/[,.!?]/.test(all) || share(words, (word) => JOINING_WORD.test(word)) > SHARE.some)
    return false;
  if (texts.length === 1) return words.length >= 4;
  return share(texts, (text) => text.length > MAX_WORD_LENGTH && wordCount(text) > 5) >= SHARE.half;
}

export function guessSeparator(lines: readonly Line[]): Separator {
  // A sample of a long list could miss its only clue.
  const looked = new Set([
    ...sampleOf(lines),
    ...lines.filter(({ text }) => text.includes(': ')).slice(0, 1),
  ]);
  const texts = [...looked].map(({ text }) =>
    text
      .slice(0, LONGEST_LOOK)
      .trim()
      .replace(/"[^"]*"/g, (quoted) => quoted.replace(/[^" ]/g, 'x')),
  );
  const candidates = Object.entries(MARKS).map(([separator, mark]) =>
    candidateFor(separator as Separator, mark, texts),
  );
  const [best] = candidates.filter(isLikely).sort(byLikelihood);
  return best?.separator ?? (spacesPartWords(texts) ? 'space' : 'none');
}

/** Whether lines that were left whole could as well be several words each. */
export function mayNeedSplitting(lines: readonly Line[]): boolean {
  const texts = sampleOf(lines).map(({ text }) => text.slice(0, LONGEST_LOOK));
  if (texts.length === 1) return !texts.every(isOneWord);
  const isRun = (text: string): boolean => wordCount(text) >= 4 && !JOINING_WORD.test(text);
  return share(texts, (text) => /[,;:] /.test(text) || isRun(text)) >= SHARE.nearlyAll;
}
