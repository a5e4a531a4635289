// Which words a round of practice takes.
import type { Standing } from './standing';
import type { Word } from './state';
import { spellingOf } from './word';

const ROUND_SIZE = 10;
const MOST_FROM_EARLIER = 2;
const DAYS_BEFORE_COMING_BACK = 3;
const DAY_MILLISECONDS = 24 * 60 * 60 * 1000;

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
  const seen = new Set(now.map(({ word }) => spellingOf(word).written));
  const back = shaky.filter(
    ({ word }) => !seen.has(spellingOf(word).written) && seen.add(spellingOf(word).written),
  );
  const weak = ranked.filter((standing) => strengthOf(standing, day) < 3);
  const round = [...weak, ...back.slice(0, MOST_FROM_EARLIER), ...ranked.slice(weak.length)];
  return round.slice(0, ROUND_SIZE).map(({ word }) => word);
}
