import type { Attempt, Game } from '../base/game';
import type { Solved } from './album';
import type { DrawnWord, WordChoice } from './types';

/** Every game that plays a word list takes this action. */
export interface ChooseWords {
  type: 'chooseWords';
  choice: WordChoice;
}

export interface WordAttempt extends Attempt {
  /** It earns the word's sticker. */
  solved?: Solved;
  /** `missed` is null when the word was solved. */
  word?: { text: string; missed: DrawnWord | null };
}

export interface WordGame<Save, Action, Played, News, Extra = never> extends Game<
  Save,
  Action,
  Played,
  News,
  Extra
> {
  attemptOf(played: Played, playerId: string): WordAttempt;
}
