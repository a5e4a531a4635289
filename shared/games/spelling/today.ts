// Today's round: which words it takes, and how each is met. It looks only at how the words stand now,
// so a missed day does no harm.
import type { Standing, Week } from './standing';
import type { Current, Word } from './state';
import { lettersToBuild } from './tiles';
import { spellingOf } from './word';

const ROUND_SIZE = 10;
const NEW_WORDS_A_DAY = 5;
const MISSES_OF_A_STUBBORN_WORD = 2;
/** More would be a puzzle of its own, and would not fit a small window. */
const MOST_TILES = 20;
const MOST_FROM_EARLIER = 2;
const DAYS_BEFORE_COMING_BACK = 3;
const DAY_MILLISECONDS = 24 * 60 * 60 * 1000;

export type CurrentWeek = Week & Pick<Current, 'testDay'>;

export interface Plan {
  /** `extra` has nothing to gain until tomorrow, and is there for a child who wants more. */
  kind: 'practice' | 'rehearsal' | 'extra';
  words: Word[];
}

/** Infinity with no test day. On the day itself, a list that is new or already tested is next week's. */
function daysToTest({ testDay, standings, lastTest }: CurrentWeek, day: string): number {
  if (testDay === null) return Infinity;
  const days = (testDay - new Date(day).getUTCDay() + 7) % 7;
  const cameToday = standings.every(({ goodDays, lastDay, shownDay }) =>
    [...goodDays, lastDay ?? day, shownDay ?? day].every((one) => one === day),
  );
  return days === 0 && (cameToday || lastTest?.day === day) ? 7 : days;
}

function wayFor({ word, status, goodDays, misses }: Standing, isRehearsal: boolean): Word['way'] {
  if (status === 'new') return 'look';
  if (goodDays.length > 0 || isRehearsal) return 'recall';
  const fitsOnTiles = lettersToBuild(word).length <= MOST_TILES;
  return misses >= MISSES_OF_A_STUBBORN_WORD && fitsOnTiles ? 'tiles' : 'look';
}

function met(standings: readonly Standing[], isRehearsal = false): Word[] {
  return standings
    .slice(0, ROUND_SIZE)
    .map((one) => ({ ...one.word, way: wayFor(one, isRehearsal) }));
}

/** Missed words come first, and then those that have waited longest. */
function weakestFirst(a: Standing, b: Standing): number {
  const strength = ({ status, goodDays }: Standing): number =>
    status === 'learnt' ? 3 : status === 'new' ? 1 : 2 * Math.sign(goodDays.length);
  return strength(a) - strength(b) || (a.lastDay ?? '').localeCompare(b.lastDay ?? '');
}

/** A few a day, and enough for all to have been met before the eve of the test. */
function newWordsFor(week: CurrentWeek, day: string): Standing[] {
  const unmet = week.standings.filter(({ status }) => status === 'new');
  const days = Math.max(1, daysToTest(week, day) - 1);
  return unmet.slice(0, Math.max(NEW_WORDS_A_DAY, Math.ceil(unmet.length / days)));
}

function shakyFrom(
  earlier: readonly Standing[],
  now: readonly Standing[],
  day: string,
): Standing[] {
  const seen = new Set(now.map(({ word }) => spellingOf(word).written));
  const isDue = ({ status, misspellings, lastDay }: Standing): boolean =>
    status === 'learning' &&
    misspellings.length > 0 &&
    Date.parse(day) - Date.parse(lastDay ?? day) >= DAYS_BEFORE_COMING_BACK * DAY_MILLISECONDS;
  return earlier
    .filter(isDue)
    .sort(weakestFirst)
    .filter(({ word }) => !seen.has(spellingOf(word).written) && seen.add(spellingOf(word).written))
    .slice(0, MOST_FROM_EARLIER);
}

export function planFor(
  weeks: readonly CurrentWeek[],
  earlier: readonly Standing[],
  day: string,
): Plan {
  const soonest = weeks.toSorted((a, b) => daysToTest(a, day) - daysToTest(b, day) || 0);
  const isWaiting = ({ lastDay }: Standing): boolean => lastDay !== day;
  const rehearsed = soonest.find(
    (week) => daysToTest(week, day) <= 1 && week.standings.some(isWaiting),
  );
  if (rehearsed) {
    const weakest = rehearsed.standings.filter(isWaiting).sort(weakestFirst).slice(0, ROUND_SIZE);
    return {
      kind: 'rehearsal',
      words: met(
        rehearsed.standings.filter((one) => weakest.includes(one)),
        true,
      ),
    };
  }
  const all = soonest.flatMap(({ standings }) => standings);
  const learning = all.filter((one) => one.status === 'learning' && isWaiting(one));
  const due = [...learning, ...soonest.flatMap((week) => newWordsFor(week, day))].sort(
    weakestFirst,
  );
  const words = [...due, ...shakyFrom(earlier, all, day)];
  if (words.length > 0) return { kind: 'practice', words: met(words) };
  const extra = all.toSorted(weakestFirst);
  return { kind: all.every(isWaiting) ? 'practice' : 'extra', words: met(extra) };
}
