import { saved, type Step } from '../../base/game';
import { pick, randomId, type Random } from '../../base/random';
import { solvedOf } from '../../words/album';
import { isSameChoice } from '../../words/bookmarks';
import type { DrawnWord, WordChoice } from '../../words/types';
import type { ChooseWords } from '../../words/word-game';
import { beginWord, guessLetter, wordOutcome, type Move } from '../../words/word-play';
import { applyToRound, firstStage, type RoundAction, type Verdict } from './round';
import type { HangmanRound, Mode, SpellingRecord, SpellingSave, Word } from './state';

/** About a school year, so that saving a move stays cheap. The lists themselves are all kept. */
const MOST_EARLIER = 40;

type HangmanAction =
  /** Plays one of these words that has not been played, once the last one is over. */
  { type: 'deal'; words: DrawnWord[] } | { type: 'guess'; key: string } | { type: 'showClue' };

export type SpellingAction =
  | ChooseWords
  | HangmanAction
  | (RoundAction & { mode: Mode })
  /** An unfinished round is carried on instead. */
  | { type: 'start'; mode: Mode; words: Word[]; keys: string[] }
  | { type: 'end'; mode: Mode | 'hangman' };

export type SpellingNews = Verdict | Move;

type SpellingStep = Step<SpellingSave, SpellingRecord, SpellingNews>;

export function emptySpellingSave(): SpellingSave {
  return { choice: null, earlier: [], practice: null, test: null, hangman: null };
}

export function isUnfinished(save: SpellingSave, mode: Mode): boolean {
  return (save[mode]?.queue.length ?? 0) > 0;
}

export function wordsLeft(round: HangmanRound | null, words: readonly DrawnWord[]): DrawnWord[] {
  return words.filter(({ entry }) => !round?.played.includes(entry.word));
}

/** Rounds on the old words end. Each try in them is in the history already. */
function withWords(save: SpellingSave, choice: WordChoice): SpellingSave {
  if (save.choice && isSameChoice(save.choice, choice)) return save;
  const earlier = [...(save.choice ? [save.choice] : []), ...save.earlier].filter(
    (one) => !isSameChoice(one, choice),
  );
  return { ...emptySpellingSave(), choice, earlier: earlier.slice(0, MOST_EARLIER) };
}

function playHangman(save: SpellingSave, action: HangmanAction, random: Random): SpellingStep {
  const round = save.hangman;
  if (action.type === 'deal') {
    const left = wordsLeft(round, action.words);
    const isInPlay =
      round &&
      wordOutcome(round.word) === 'playing' &&
      left.some(({ entry }) => entry.word === round.word.drawn.entry.word);
    if (isInPlay || left.length === 0) return saved(save);
    const word = beginWord(pick(left, random));
    return saved({
      ...save,
      hangman: { id: randomId(random), played: [], solved: 0, ...round, word },
    });
  }
  if (!round) return saved(save);
  if (action.type === 'showClue')
    return saved({ ...save, hangman: { ...round, word: { ...round.word, clueShown: true } } });
  const move = guessLetter(round.word, action.key, true);
  if (!move) return saved(save);
  const [outcome, { entry, list }] = [wordOutcome(move.word), move.word.drawn];
  if (outcome === 'playing')
    return { ...saved({ ...save, hangman: { ...round, word: move.word } }), news: move };
  const [wasRight, played] = [outcome === 'won', [...round.played, entry.word]];
  const id = `${round.id}-${played.length}`;
  return {
    save: {
      ...save,
      hangman: { ...round, word: move.word, played, solved: round.solved + Number(wasRight) },
    },
    finished: [
      {
        kind: 'spelling',
        game: 'spelling',
        mode: 'hangman',
        id,
        listId: list.id ?? 'none',
        ...solvedOf(entry),
        wasRight,
      },
    ],
    news: move,
  };
}

export function applySpelling(
  save: SpellingSave,
  action: SpellingAction,
  random: Random,
): SpellingStep {
  switch (action.type) {
    case 'chooseWords':
      return saved(withWords(save, action.choice));
    case 'deal':
    case 'guess':
    case 'showClue':
      return playHangman(save, action, random);
    case 'end':
      return saved({ ...save, [action.mode]: null });
    case 'start': {
      const { mode, words: queue, keys } = action;
      if (isUnfinished(save, mode)) return saved(save);
      const round = {
        id: randomId(random),
        queue,
        tries: [],
        stage: firstStage(mode),
        wrong: '',
        draft: '',
        keys,
      };
      return saved({ ...save, [mode]: round });
    }
    default: {
      const round = save[action.mode];
      if (!round) return saved(save);
      const step = applyToRound(round, action.mode, action);
      return { ...step, save: step.save === round ? save : { ...save, [action.mode]: step.save } };
    }
  }
}
