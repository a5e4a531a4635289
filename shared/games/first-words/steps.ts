// What each step asks of the player: its words, its keys and its help.
import { shuffled, type Random } from '../../base/random';
import { fewerKeys } from '../../words/fewer-keys';
import type { DrawnWord } from '../../words/types';
import { keysIn, MOST_MISSES } from './round';
import { SUPPORTS, type RoundWord, type Support } from './state';

const ROUND_SIZE = 5;
const MOST_FUMBLED_IN_A_GOOD_ROUND = 1;
const FEWEST_FUMBLED_IN_A_HARD_ROUND = 3;

interface Demands {
  keys: number;
  support: Support;
}

const TOP_STEP: Demands = { keys: Infinity, support: 'picture' };
const STEPS: Demands[] = [
  { keys: 8, support: 'match' },
  { keys: 10, support: 'match' },
  { keys: 12, support: 'cover' },
  { keys: 14, support: 'cover' },
  { keys: 17, support: 'cover' },
  { keys: 20, support: 'picture' },
  { keys: 23, support: 'picture' },
  TOP_STEP,
];

const demandsAt = (step: number): Demands => STEPS[step] ?? TOP_STEP;

export function stepAfter(step: number, words: RoundWord[]): number {
  const fumbled = words.filter(({ isFumbled }) => isFumbled).length;
  if (fumbled <= MOST_FUMBLED_IN_A_GOOD_ROUND) return Math.min(step + 1, STEPS.length - 1);
  return fumbled >= FEWEST_FUMBLED_IN_A_HARD_ROUND ? Math.max(step - 1, 0) : step;
}

/** `steps` is the reading order, and `earned` the pictures that the player has as stickers. */
export interface Stock {
  steps: DrawnWord[][];
  earned: string[];
}

/**
 * The last round's fumbled words come first, with more help, unless they are of a step that the
 * player has come down from. Then come new stickers, this step's before those of earlier ones.
 */
export function wordsFor(
  step: number,
  { steps, earned }: Stock,
  lastRound: RoundWord[],
  random: Random,
): RoundWord[] {
  const usual = demandsAt(step).support;
  const asWord = (drawn: DrawnWord, support: Support = usual): RoundWord => ({
    drawn,
    isNew: !earned.includes(drawn.entry.picture ?? ''),
    support,
    isFumbled: false,
  });
  const reached = steps.slice(0, step + 1).reverse();
  const back = lastRound.flatMap(({ drawn: { entry }, support, isFumbled }) => {
    const again = isFumbled && reached.flat().find((one) => one.entry.word === entry.word);
    return again ? asWord(again, SUPPORTS[SUPPORTS.indexOf(support) - 1] ?? support) : [];
  });
  const others = reached.map((words) =>
    words.filter((one) => !back.some(({ drawn }) => drawn === one)).map((one) => asWord(one)),
  );
  const fresh = others.flat().filter(({ isNew }) => isNew);
  const known = others.flatMap((words) => shuffled(words, random)).filter(({ isNew }) => !isNew);
  return [...back, ...fresh, ...known].slice(0, ROUND_SIZE);
}

/** In the alphabet's order, unless pressing along them from one end would make the word. */
export function keysFor(drawn: DrawnWord, step: number, random: Random): string[] {
  const keys = fewerKeys(drawn, demandsAt(step).keys, random);
  const own = keys.filter((key) => keysIn(drawn).includes(key));
  const isMadeAlong = (row: string[]): boolean =>
    row.findLastIndex((key) => own.includes(key)) < own.length + MOST_MISSES;
  if (own.length < 2 || ![keys, keys.toReversed()].some(isMadeAlong)) return keys;
  const [first, last] = [own.slice(0, 1), own.slice(-1)];
  return [...first, ...keys.filter((key) => ![...first, ...last].includes(key)), ...last];
}
