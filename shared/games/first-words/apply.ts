import { refused, saved, type Step } from '../../base/game';
import { randomId, type Random } from '../../base/random';
import { solvedOf } from '../../words/album';
import { inSmallLetters, tilesAsWritten } from '../../words/as-written';
import { applyToScenes, type SceneAction } from '../../words/sticker-scenes';
import { hiddenKeys, isLooking, keysIn, MOST_MISSES, wordInHand } from './round';
import type { FirstWordRecord, FirstWordsSave, Round, RoundWord } from './state';
import { keysFor, stepAfter, wordsFor, type Stock } from './steps';

export type FirstWordsAction =
  | ({ type: 'start' } & Stock)
  | { type: 'cover' }
  | { type: 'guess'; key: string }
  | { type: 'next' }
  | SceneAction;

/** `finished` is the end of a fumbled word. */
export type FirstWordsNews = 'hit' | 'miss' | 'won' | 'finished';

type FirstWordsStep = Step<FirstWordsSave, FirstWordRecord, FirstWordsNews>;

function atWord(
  { id, words }: Pick<Round, 'id' | 'words'>,
  place: number,
  step: number,
  random: Random,
): Round {
  const drawn = words[place]?.drawn;
  const keys = drawn ? keysFor(drawn, step, random) : [];
  return { id, words, place, keys, found: [], gone: [], missesRunning: 0, hasLooked: false };
}

function recordOf(round: Round, { drawn, support, isFumbled }: RoundWord): FirstWordRecord {
  return {
    kind: 'first-word',
    game: 'first-words',
    id: `${round.id}-${round.place + 1}`,
    ...solvedOf(drawn.entry),
    isFumbled,
    evidence: {
      written: tilesAsWritten(drawn)
        .map(({ text }) => text)
        .join(''),
      letters: keysIn(drawn).map((key) => inSmallLetters(key, drawn)),
      support,
      misses: round.gone.length,
    },
  };
}

function afterMiss(round: Round, word: RoundWord, key: string): Round {
  const gone = [...round.gone, key];
  return {
    ...round,
    words: round.words.with(round.place, { ...word, isFumbled: gone.length > MOST_MISSES }),
    gone,
    missesRunning: round.missesRunning + 1,
  };
}

function guess(save: FirstWordsSave, before: Round, key: string): FirstWordsStep {
  const [word, hidden] = [wordInHand(before), hiddenKeys(before)];
  const isOnOffer = before.keys.includes(key) && ![...before.found, ...before.gone].includes(key);
  if (!word || hidden.length === 0 || !isOnOffer) return saved(save);
  const begun = { ...before, hasLooked: true };
  if (!hidden.includes(key))
    return { ...saved({ ...save, round: afterMiss(begun, word, key) }), news: 'miss' };
  const round = { ...begun, found: [...before.found, key], missesRunning: 0 };
  if (hidden.length > 1) return { ...saved({ ...save, round }), news: 'hit' };
  const isLast = round.place + 1 === round.words.length;
  return {
    save: { ...save, step: isLast ? stepAfter(save.step, round.words) : save.step, round },
    finished: [recordOf(round, word)],
    news: word.isFumbled ? 'finished' : 'won',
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
      const words = isGoing ? [] : wordsFor(step, action, round?.words ?? [], random);
      if (words.length === 0) return saved(save);
      return saved({ ...save, round: atWord({ id: randomId(random), words }, 0, step, random) });
    }
    case 'cover':
      if (!isGoing || !isLooking(round)) return saved(save);
      return saved({ ...save, round: { ...round, hasLooked: true } });
    case 'guess':
      return round ? guess(save, round, action.key) : saved(save);
    case 'next':
      if (!isGoing || hiddenKeys(round).length > 0) return saved(save);
      return saved({ ...save, round: atWord(round, round.place + 1, step, random) });
    default: {
      const scenes = applyToScenes(save.scenes, action, random);
      return scenes.ok ? saved({ ...save, scenes: scenes.value }) : refused(save, scenes.problem);
    }
  }
}
