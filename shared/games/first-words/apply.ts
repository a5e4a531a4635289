import { saved, type Step } from '../../base/game';
import { randomId, shuffled, type Random } from '../../base/random';
import { solvedOf } from '../../words/album';
import { fewerKeys } from '../../words/fewer-keys';
import type { DrawnWord } from '../../words/types';
import { beginWord, tilesIn, type WordPlay } from '../../words/word-play';
import type { FirstWordRecord, FirstWordsSave, Round } from './state';

const ROUND_SIZE = 5;
/** For each step. The last is the whole keyboard. */
const KEY_COUNTS = [8, 10, 12, 14, 17, 20, 23, Infinity];
/** Misses in a round. Clicking at random makes about nineteen on the first step. */
const MOST_IN_A_GOOD_ROUND = 5;
const FEWEST_IN_A_HARD_ROUND = 13;
const MISSES_BEFORE_BECKONING = 3;

export type FirstWordsAction =
  /** `steps` is the reading order, and `earned` the pictures that the player has as stickers. */
  | { type: 'start'; steps: DrawnWord[][]; earned: string[] }
  | { type: 'guess'; key: string }
  | { type: 'next' };

export type FirstWordsNews = 'hit' | 'miss' | 'won';

type FirstWordsStep = Step<FirstWordsSave, FirstWordRecord, FirstWordsNews>;

export function wordInHand({ words, place }: Round): DrawnWord | undefined {
  return words[place]?.drawn;
}

/** In the order that they come in the word. */
export function hiddenKeys(round: Round): string[] {
  const drawn = wordInHand(round);
  return (drawn ? tilesIn(drawn) : []).flatMap(({ key }) =>
    key && !round.found.includes(key) ? key : [],
  );
}

/** As the other word games hold it, for the parts that they share. It can never be lost. */
export function asWordPlay(drawn: DrawnWord, { found }: Round): WordPlay {
  return { ...beginWord(drawn), found };
}

export function beckoningKey(round: Round): string | undefined {
  return round.missesRunning >= MISSES_BEFORE_BECKONING ? hiddenKeys(round)[0] : undefined;
}

/** New stickers first: this step's in reading order, then any that earlier steps still hold. */
function wordsFor(
  step: number,
  steps: DrawnWord[][],
  earned: string[],
  random: Random,
): Round['words'] {
  const isNew = ({ entry }: DrawnWord): boolean => !earned.includes(entry.picture ?? '');
  const reached = steps.slice(0, step + 1).reverse();
  const known = reached.flatMap((words) =>
    shuffled(
      words.filter((word) => !isNew(word)),
      random,
    ),
  );
  return [...reached.flat().filter(isNew), ...known]
    .slice(0, ROUND_SIZE)
    .map((drawn) => ({ drawn, isNew: isNew(drawn) }));
}

function atWord(
  round: Pick<Round, 'id' | 'words' | 'misses'>,
  place: number,
  step: number,
  random: Random,
): Round {
  const drawn = round.words[place]?.drawn;
  const keys = drawn ? fewerKeys(drawn, KEY_COUNTS[step] ?? Infinity, random) : [];
  return { ...round, place, keys, found: [], gone: [], missesRunning: 0 };
}

function stepAfter(step: number, misses: number): number {
  if (misses <= MOST_IN_A_GOOD_ROUND) return Math.min(step + 1, KEY_COUNTS.length - 1);
  return misses >= FEWEST_IN_A_HARD_ROUND ? Math.max(step - 1, 0) : step;
}

function guess(save: FirstWordsSave, before: Round, key: string): FirstWordsStep {
  const [drawn, hidden] = [wordInHand(before), hiddenKeys(before)];
  const isOnOffer = before.keys.includes(key) && ![...before.found, ...before.gone].includes(key);
  if (!drawn || hidden.length === 0 || !isOnOffer) return saved(save);
  if (!hidden.includes(key)) {
    const round = {
      ...before,
      gone: [...before.gone, key],
      misses: before.misses + 1,
      missesRunning: before.missesRunning + 1,
    };
    return { ...saved({ ...save, round }), news: 'miss' };
  }
  const round = { ...before, found: [...before.found, key], missesRunning: 0 };
  if (hiddenKeys(round).length > 0) return { ...saved({ ...save, round }), news: 'hit' };
  const id = `${round.id}-${round.place + 1}`;
  const step =
    round.place + 1 === round.words.length ? stepAfter(save.step, round.misses) : save.step;
  return {
    save: { step, round },
    finished: [{ kind: 'first-word', game: 'first-words', id, ...solvedOf(drawn.entry) }],
    news: 'won',
  };
}

export function applyFirstWords(
  save: FirstWordsSave,
  action: FirstWordsAction,
  random: Random,
): FirstWordsStep {
  const { round, step } = save;
  const isGoing = round !== null && wordInHand(round) !== undefined;
  switch (action.type) {
    case 'start': {
      const words = isGoing ? [] : wordsFor(step, action.steps, action.earned, random);
      if (words.length === 0) return saved(save);
      return saved({
        step,
        round: atWord({ id: randomId(random), words, misses: 0 }, 0, step, random),
      });
    }
    case 'guess':
      return round ? guess(save, round, action.key) : saved(save);
    case 'next':
      if (!isGoing || hiddenKeys(round).length > 0) return saved(save);
      return saved({ step, round: atWord(round, round.place + 1, step, random) });
  }
}
