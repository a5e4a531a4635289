// How a player stands with each word, from the marks that their tries were given.
import { idOf, type ChosenList } from '../../words/types';
import type { SpellingRecord, Try, Word } from './state';
import { markOf, wordsOf } from './word';

export interface Standing {
  word: Word;
  status: 'new' | 'learning' | 'learnt';
  /** The days on which it was right first time, since the last miss. */
  goodDays: string[];
  /** On how many first tries it was missed since it was last learnt. */
  misses: number;
  /** The last day on which it was on screen in a round. */
  shownDay: string | null;
  /** Each different one, the latest first. */
  misspellings: string[];
  lastDay: string | null;
  /** What was written in the last test, if the word was in it. */
  tested?: { typed: string; isRight: boolean };
}

export interface TestResult {
  id: string;
  day: string;
  right: number;
  answered: number;
  isFinished: boolean;
  /** As they were to be written. */
  missed: string[];
}

export interface Week {
  chosen: ChosenList;
  standings: Standing[];
  lastTest: TestResult | null;
}

/** Learnt is right first time on two days, the later one from memory, with no miss since. */
function note(standing: Standing, { typed, day, mode, wasRight, wasShown }: Try): void {
  const isRecalled = !wasShown && standing.shownDay !== day;
  if (wasShown) standing.shownDay = day;
  standing.lastDay = day;
  if (standing.status === 'new' || !wasRight) standing.status = 'learning';
  if (!wasRight) {
    standing.goodDays = [];
    standing.misses += Number(mode !== 'again');
    if (typed) standing.misspellings = [...new Set([typed, ...standing.misspellings])];
  } else if (mode !== 'again') {
    standing.goodDays = [...new Set([...standing.goodDays, day])];
    if (isRecalled && standing.goodDays[0] !== day)
      [standing.status, standing.misses] = ['learnt', 0];
  }
}

function triesAt({ list, corrected }: ChosenList, records: readonly SpellingRecord[]): Try[] {
  return records
    .filter((record): record is Try => record.mode !== 'hangman' && record.listId === list.id)
    .map((one) => ({ ...one, wasRight: markOf(one, corrected) }));
}

/** Every test on a list, the earliest first. A word that has since been removed still counts in it. */
export function testsOn(chosen: ChosenList, records: readonly SpellingRecord[]): TestResult[] {
  const tests = new Map<string, TestResult>();
  const spelt = ({ wordId, word }: Try): string =>
    chosen.corrected.find(({ id }) => id === wordId)?.written ?? word;
  for (const one of triesAt(chosen, records)) {
    if (one.mode !== 'test') continue;
    const { right = 0, answered = 0, missed = [] } = tests.get(one.testId) ?? {};
    tests.set(one.testId, {
      id: one.testId,
      day: one.day,
      right: right + Number(one.wasRight),
      answered: answered + 1,
      missed: one.wasRight ? missed : [...missed, spelt(one)],
      isFinished: answered + 1 >= one.testSize,
    });
  }
  return [...tests.values()];
}

export function weekOf(chosen: ChosenList, records: readonly SpellingRecord[]): Week {
  const standings = wordsOf(chosen).map((word): Standing => ({
    word,
    status: 'new',
    goodDays: [],
    misses: 0,
    shownDay: null,
    misspellings: [],
    lastDay: null,
  }));
  const byId = new Map(standings.map((standing) => [idOf(standing.word.entry), standing]));
  const tries = triesAt(chosen, records);
  // Of a term's list, only the tests on the words that are chosen.
  const latest = tries
    .filter((one) => one.mode === 'test')
    .findLast(({ wordId }) => byId.has(wordId));
  for (const one of tries) {
    const standing = byId.get(one.wordId);
    if (!standing) continue;
    note(standing, one);
    if (one.mode === 'test' && one.testId === latest?.testId)
      standing.tested = { typed: one.typed, isRight: one.wasRight };
  }
  const lastTest = testsOn(chosen, records).find(({ id }) => id === latest?.testId) ?? null;
  return { chosen, standings, lastTest };
}
