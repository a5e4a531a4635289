import { refused, saved, type Step } from '../../base/game';
import { message } from '../../base/message';
import type { Random } from '../../base/random';
import { isSameChoice } from '../../words/bookmarks';
import type { WordChoice } from '../../words/types';
import type { ChooseWords } from '../../words/word-game';
import type { Move } from '../../words/word-play';
import { playHangman, type HangmanAction } from './hangman';
import { isUnfinished, open, type Opening } from './opening';
import { applyToRound, recordsOfTest, type RoundAction, type Verdict } from './round';
import type { Mode, SpellingRecord, SpellingSave } from './state';

/** About a school year, so that saving a move stays cheap. The lists themselves are all kept. */
const MOST_EARLIER = 40;

export type SpellingAction =
  | ChooseWords
  | HangmanAction
  | Opening
  | (RoundAction & { mode: Mode })
  /** Ending a test that is unfinished gives it up. */
  | { type: 'end'; mode: Mode | 'hangman' };

export type SpellingNews = Verdict | Move;

type SpellingStep = Step<SpellingSave, SpellingRecord, SpellingNews>;

export function emptySpellingSave(): SpellingSave {
  return { choice: null, earlier: [], practice: null, test: null, hangman: null };
}

/** Practice on the old words ends, and each try in it is in the history already. A test waits. */
function withWords(save: SpellingSave, choice: WordChoice): SpellingSave {
  if (save.choice && isSameChoice(save.choice, choice)) return save;
  const earlier = [save.choice ?? [], save.earlier]
    .flat()
    .filter((one) => !isSameChoice(one, choice));
  const test = isUnfinished(save, 'test') ? save.test : null;
  return { ...emptySpellingSave(), choice, earlier: earlier.slice(0, MOST_EARLIER), test };
}

function end(save: SpellingSave, mode: Mode | 'hangman'): SpellingStep {
  const givenUp = mode === 'test' && isUnfinished(save, mode) && save.test;
  return { save: { ...save, [mode]: null }, finished: givenUp ? recordsOfTest(givenUp) : [] };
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
      return isUnfinished(save, 'test')
        ? refused(save, message('spelling.testFirst'))
        : playHangman(save, action, random);
    case 'open':
      return open(save, action, random);
    case 'end':
      return end(save, action.mode);
    default: {
      const round = save[action.mode];
      if (!round) return saved(save);
      const step = applyToRound(round, action.mode, action);
      return { ...step, save: step.save === round ? save : { ...save, [action.mode]: step.save } };
    }
  }
}
