import type * as v from 'valibot';
import type { Message, Showable } from './message';
import type { Random } from './random';

/** How a number game or a word stands. */
export type Outcome = 'playing' | 'won' | 'lost';

/** What an action leads to. The save and whatever finished are stored as one. */
export interface Step<Save, Finished, News = never> {
  save: Save;
  finished: Finished[];
  /** Why the action was refused. The save is then as it was. */
  problem?: Message;
  /** What the panel may want to announce. It is not stored. */
  news?: News;
  /** Only what is being typed has changed, so it may wait a moment to be stored. */
  isDraft?: boolean;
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
}

/**
 * Everything that the app needs to know about a game, apart from how it looks. `Played` goes into a
 * player's history, and `Extra` is anything else that it finishes.
 */
export interface Game<Save, Action, Played, News = never, Extra = never> {
  saveSchema: v.GenericSchema<unknown, Save>;
  emptySave(): Save;
  /** The only way that a save changes. */
  apply(save: Save, action: Action, random: Random): Step<Save, Played | Extra, News>;
  isInProgress(save: Save, playerId: string): boolean;
  playsLists: boolean;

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

export function drafted<Save>(save: Save): Step<Save, never> {
  return { save, finished: [], isDraft: true };
}

export function refused<Save>(save: Save, problem: Message): Step<Save, never> {
  return { save, finished: [], problem };
}
