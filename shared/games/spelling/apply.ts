import { refused, saved, type Step } from '../../base/game';
import { message } from '../../base/message';
import type { Random } from '../../base/random';
import type { ChooseWords } from '../../words/word-game';
import type { Move } from '../../words/word-play';
import { playHangman, type HangmanAction } from './hangman';
import { applyToLists, withWords, type ListAction } from './lists';
import { isUnfinished, open, type Opening } from './opening';
import { hasFoundPlace, placeFound } from './placing';
import { applyToRound, recordsOfTest, type RoundAction, type Verdict } from './round';
import type { Mode, SpellingRecord, SpellingSave } from './state';

export type SpellingAction =
  | ChooseWords
  | HangmanAction
  | ListAction
  | Opening
  | (RoundAction & { mode: Mode })
  /** Ending a test that is unfinished gives it up. */
  | { type: 'end'; mode: Mode | 'hangman' };

export type SpellingNews = Verdict | Move;

type SpellingStep = Step<SpellingSave, SpellingRecord, SpellingNews>;

export function emptySpellingSave(): SpellingSave {
  return {
    choice: null,
    testDay: null,
    others: [],
    course: null,
    earlier: [],
    practice: null,
    test: null,
    placing: null,
    hangman: null,
  };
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
    case 'showList':
    case 'addList':
    case 'putAway':
    case 'setTestDay':
      return saved(applyToLists(save, action));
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
      if (action.mode === 'placing' && hasFoundPlace(step.save))
        return { ...step, save: { ...withWords(save, placeFound(step.save)), placing: null } };
      return { ...step, save: step.save === round ? save : { ...save, [action.mode]: step.save } };
    }
  }
}
