// What the random play in family/games.test.ts needs from each game's watcher.ts.
import type { Step } from './base/game';
import { pick, type Random } from './base/random';
import { drawn } from './testing';
import { missCount, wordOutcome, type WordPlay } from './words/word-play';

/** A game, or a word, that has a move in it and is not over. */
interface Begun {
  id: string;
  moves: number;
  helped: boolean;
}

/** What a watcher can tell of a game, written apart from its rules. */
export interface Watcher<Save, Action> {
  anyAction(save: Save, dice: Random): Action;
  begun(save: Save): Begun[];
  /** The ids that may go without a record, because the player saw or chose their end. */
  announced(save: Save, action: Action): string[];
  /** The ids for which this step put help on the screen. */
  helpShown(before: Save, action: Action, step: Step<Save, unknown, unknown>): string[];
}

export const flip = (dice: Random) => dice() < 0.5;
export const anyWord = (dice: Random) => drawn(pick(['cab', 'ace', 'bead'], dice));
export const anyKey = (dice: Random) => pick([...'ABCDEZZZ'], dice);
export const isGoing = (word?: WordPlay | null) => !!word && wordOutcome(word) === 'playing';
export const movesIn = (word: WordPlay) => word.found.length + missCount(word);
