// How a player stands with each word is worked out from what they typed, against the list as it is
// now. So correcting a word in the list corrects its marks too.
import { lettersIn } from '../../words/languages';
import { follower } from '../../words/renames';
import { isLetter } from '../../words/spelling';
import type { ChosenList } from '../../words/types';
import { isRight, lettersOf, writtenOf } from './check';
import type { SpellingRecord, Try, Word } from './state';

const ROUND_SIZE = 10;
const DAYS_TO_LEARN = 2;
const MOST_FROM_EARLIER = 2;
const DAYS_BEFORE_COMING_BACK = 3;
const DAY_MILLISECONDS = 24 * 60 * 60 * 1000;

export interface Standing {
  word: Word;
  status: 'new' | 'learning' | 'learnt';
  /** The days on which it was right first time, since the last miss. */
  goodDays: string[];
  /** Each different one, the latest first. */
  misspellings: string[];
  lastDay: string | null;
  /** What was written in the last test, if the word was in it. */
  tested?: { typed: string; isRight: boolean };
}

export interface TestResult {
  day: string;
  right: number;
  answered: number;
  isFinished: boolean;
}

export interface Week {
  chosen: ChosenList;
  standings: Standing[];
  lastTest: TestResult | null;
}

export function today(): string {
  // Swedish dates run from the year to the day.
  return new Date().toLocaleDateString('sv');
}

export function wordsOf({
  entries,
  list,
  alphabet: { language },
  isCapitalised,
}: ChosenList): Word[] {
  return entries.map((entry) => ({
    entry,
    listId: list.id ?? '',
    ...(language && { language }),
    ignoresCase: isCapitalised,
  }));
}

function note(standing: Standing, { typed, day, mode }: Try): boolean {
  const right = isRight(typed, standing.word);
  if (!right) standing.goodDays = [];
  if (!right && typed) standing.misspellings = [...new Set([typed, ...standing.misspellings])];
  if (right && mode !== 'again') standing.goodDays = [...new Set([...standing.goodDays, day])];
  standing.lastDay = day;
  standing.status = standing.goodDays.length >= DAYS_TO_LEARN ? 'learnt' : 'learning';
  return right;
}

export function weekOf(chosen: ChosenList, records: readonly SpellingRecord[]): Week {
  const standings = wordsOf(chosen).map((word): Standing => ({
    word,
    status: 'new',
    goodDays: [],
    misspellings: [],
    lastDay: null,
  }));
  const find = follower(
    standings.map((standing) => ({ word: standing.word.entry.word, standing })),
    chosen.renames,
  );
  const own = records.filter(
    (record): record is Try => record.mode !== 'hangman' && record.listId === chosen.list.id,
  );
  const tests = own.filter((record) => record.mode === 'test');
  const latest = tests.findLast(({ word }) => find(word));
  for (const record of own) {
    const standing = find(record.word)?.standing;
    if (!standing) continue;
    const right = note(standing, record);
    if (record.mode === 'test' && record.testId === latest?.testId)
      standing.tested = { typed: record.typed, isRight: right };
  }
  const marks = standings.flatMap(({ tested }) => tested ?? []);
  const lastTest = latest && {
    day: latest.day,
    right: marks.filter((mark) => mark.isRight).length,
    answered: marks.length,
    isFinished: tests.filter(({ testId }) => testId === latest.testId).length >= latest.testSize,
  };
  return { chosen, standings, lastTest: lastTest ?? null };
}

/** Lower is weaker. A word that has already been right today can gain nothing until tomorrow. */
function strengthOf({ status, goodDays }: Standing, day: string): number {
  if (status === 'learnt') return 4;
  if (status === 'new') return 1;
  if (goodDays.length === 0) return 0;
  return goodDays.includes(day) ? 3 : 2;
}

function isDue({ status, misspellings, lastDay }: Standing, day: string): boolean {
  const days = (Date.parse(day) - Date.parse(lastDay ?? day)) / DAY_MILLISECONDS;
  return status === 'learning' && misspellings.length > 0 && days >= DAYS_BEFORE_COMING_BACK;
}

/** The weakest words first. Shaky ones from earlier weeks come ahead of those with nothing to gain. */
export function roundOf(
  now: readonly Standing[],
  earlier: readonly Standing[],
  day: string,
): Word[] {
  const longestAgo = (a: Standing, b: Standing): number =>
    (a.lastDay ?? '').localeCompare(b.lastDay ?? '');
  const ranked = now.toSorted(
    (a, b) => strengthOf(a, day) - strengthOf(b, day) || longestAgo(a, b),
  );
  const shaky = earlier.filter((standing) => isDue(standing, day)).sort(longestAgo);
  const seen = new Set(now.map(({ word }) => word.entry.word));
  const back = shaky.filter(({ word }) => !seen.has(word.entry.word) && seen.add(word.entry.word));
  const weak = ranked.filter((standing) => strengthOf(standing, day) < 3);
  const round = [...weak, ...back.slice(0, MOST_FROM_EARLIER), ...ranked.slice(weak.length)];
  return round.slice(0, ROUND_SIZE).map(({ word }) => word);
}

/** Whole alphabets, so that the keys give nothing away, and whatever else the words need. */
export function keysFor(words: readonly Word[], spare: readonly string[]): string[] {
  const language = words[0]?.language;
  const alphabet = language ? lettersIn(language) : spare;
  const used =
    language === 'ko'
      ? []
      : words.flatMap((word) => lettersOf(writtenOf(word)).flatMap((letter) => [...letter]));
  const keys = [...new Set([...alphabet, ...used].map((key) => key.toLocaleLowerCase(language)))];
  const { compare } = new Intl.Collator(language);
  // Accented letters come after A to Z, where a child does not have to pick past them.
  const isAccented = (key: string): number => Number(/^[a-z]./.test(key.normalize('NFD')));
  const letters = keys
    .filter(isLetter)
    .sort((a, b) => isAccented(a) - isAccented(b) || compare(a, b));
  return [...new Set([...letters, ...keys.filter((key) => key !== ' '), "'", '-'])];
}
