import type { Outcome, Step } from '../../base/game';
import type { Mismatch } from '../../numbers/check';
import type { NoteAction } from '../../numbers/notes';
import type { NumberRules } from '../../numbers/rules';
import type { Row, Score } from '../../numbers/score';
import type { Puzzle } from './puzzle';
import type { NumberRecord, NumberSave } from './state';

/** Moves in a game where the player guesses. */
export type GuessingAction =
  | { type: 'type'; draft: string }
  /** Enters the draft. `anyway` goes ahead with one that "Check my guess" has doubted. */
  | { type: 'guess'; anyway: boolean }
  | { type: 'takeHint' }
  | { type: 'takeSuggestion' }
  | NoteAction
  | { type: 'giveUp' };

/** Moves in "I'll guess yours". */
export type ReverseAction =
  { type: 'answer'; row: Row } | { type: 'undoAnswer' } | { type: 'tellSecret'; typed: string };

/** Whatever changes which game is on the board, or how the next is played. */
export type BoardAction =
  | { type: 'arrive' }
  | { type: 'newGame' }
  | { type: 'changeRules'; rules: NumberRules }
  | { type: 'takeRunRules' }
  | { type: 'playPuzzle'; puzzle: Puzzle }
  | { type: 'setSecret'; typed: string }
  | { type: 'guessYours' }
  | { type: 'letMeGuess' }
  | { type: 'goBack'; id: string }
  | { type: 'forget'; id: string }
  | { type: 'setOptions'; options: Partial<NumberSave['options']> };

export type NumberAction = (GuessingAction | ReverseAction | BoardAction) & {
  /** Rules from the command line, which stand in for the stored ones until the app closes. */
  runRules?: NumberRules;
};

export type NumberNews =
  | { kind: 'scored'; score: Score; outcome: Outcome }
  | { kind: 'gaveUp' }
  | { kind: 'doubted'; guess: string; mismatch: Mismatch };

export type NumberStep = Step<NumberSave, NumberRecord, NumberNews>;
