import type * as v from 'valibot';
import type { Solved } from './family/album';
import type { FinalScore } from './hangman/top-ten';
import type { Message, Showable } from './messages/message';
import type { Random } from './random';
import type { DrawnWord, WordChoice } from './words/types';

/** How a number game or a word stands. */
export type Outcome = 'playing' | 'won' | 'lost';

/** What an action leads to. The save and whatever finished are stored as one. */
export interface Step<Save, Played, News = never> {
  save: Save;
  finished: (Played | FinalScore)[];
  /** Why the action was refused. The save is then as it was. */
  problem?: Message;
  /** What the panel may want to announce. It is not stored. */
  news?: News;
}

/** A line of history, in the terms that Progress uses for every game. */
export interface Attempt {
  /** The word, or the settings of a number game. */
  subject: Showable;
  /** `left` is not counted: a game that the player chose never to finish, or one word of a match. */
  outcome: 'won' | 'lost' | 'left';
  effort: number | null;
  helped: boolean;
  /** Why it is kept out of the records altogether. */
  unranked: 'person' | 'replayed' | 'practice' | null;
  /** Games with the same setting compete for the least effort, and must be won without help. */
  setting?: string;
  /** Only the first go at a code counts. `isChosen` is false when the computer drew it. */
  puzzle?: { code: string; isChosen: boolean };
  /** It earns the word's sticker. */
  solved?: Solved;
  /** `missed` is null when the word was solved. */
  word?: { text: string; missed: DrawnWord | null };
}

/** Every game that plays a word list takes this action. */
export interface ChooseWords {
  type: 'chooseWords';
  choice: WordChoice;
}

/** Everything that the app needs to know about a game, apart from how it looks. */
export interface Game<Save, Action, Played, News = never> {
  saveSchema: v.GenericSchema<unknown, Save>;
  emptySave(): Save;
  /** The only way that a save changes. */
  apply(save: Save, action: Action, random: Random): Step<Save, Played, News>;
  isInProgress(save: Save): boolean;
  playsLists: boolean;
  /** The game whose card leads to it. It then has no card, key or `--game` name of its own. */
  partOf?: 'children';
  /** It has no sound until someone turns that on. */
  startsSilent?: boolean;
  recordSchema: v.GenericSchema<unknown, Played>;
  /** What an attempt's effort counts. */
  effort: 'guesses' | 'misses' | null;
  attemptOf(played: Played, playerId: string): Attempt;
}

export function saved<Save>(save: Save): Step<Save, never> {
  return { save, finished: [] };
}

export function refused<Save>(save: Save, problem: Message): Step<Save, never> {
  return { save, finished: [], problem };
}
