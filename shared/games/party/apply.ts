import { refused, saved, type Step } from '../../base/game';
import { message } from '../../base/message';
import type { Random } from '../../base/random';
import { findByName, namesOf, type Player } from '../../players/roster';
import type { DrawnWord, WordChoice } from '../../words/types';
import type { ChooseWords } from '../../words/word-game';
import { guessLetter, guessWord, wordOutcome, type Move } from '../../words/word-play';
import { keysOnOffer, levelsDiffer, mayTryWholeWord } from './fair-play';
import {
  afterMove,
  awaitNextWord,
  awardFor,
  FEWEST_SEATS,
  isOver,
  MOST_SEATS,
  newMatch,
  recordsAfter,
  seatsFor,
  startWord,
  type Award,
} from './match';
import { readSetWord } from './set-word';
import type { Match, PartyRecord, PartySave } from './state';

type MatchAction =
  | { type: 'setWord'; typed: string; clue: string; language: string }
  /** Plays a word that the computer drew or whose picture the setter picked, moving on first if the last one is over. */
  | { type: 'deal'; drawn: DrawnWord }
  /** Moves on to the next setter. */
  | { type: 'nextWord' }
  | { type: 'guess'; key: string }
  | { type: 'guessWord'; typed: string }
  | { type: 'showClue' }
  | { type: 'end' };

export type PartyOptions = Partial<Omit<PartySave, 'choice' | 'match'>>;

export type PartyAction =
  | MatchAction
  | ChooseWords
  | { type: 'setOptions'; options: PartyOptions }
  /** `words` are for the computer to draw from, if the player has chosen none. */
  | { type: 'start'; family: Player[]; surprises: readonly string[]; words: WordChoice };

export interface PartyNews {
  move: Move;
  award: Award | null;
}

type PartyStep = Step<PartySave, PartyRecord, PartyNews>;

export function emptyPartySave(): PartySave {
  return {
    lineUp: null,
    rounds: 1,
    computerDraws: null,
    choice: null,
    scene: 'snowman',
    match: null,
  };
}

/** The names as last typed, or else the family's, with enough blank seats for a match. */
export function lineUpOf({ lineUp }: PartySave, family: Player[]): string[] {
  const names = namesOf(family).slice(0, MOST_SEATS);
  return lineUp ?? [...names, '', ''].slice(0, Math.max(names.length, FEWEST_SEATS));
}

/** The options as they stand for these players, with what has not been chosen filled in. */
export function rulesOf(
  save: PartySave,
  family: Player[],
): { isFair: boolean; computerDraws: boolean } {
  const seated = lineUpOf(save, family).map((name) => findByName(family, name.trim()) ?? {});
  const isFair = save.fairPlay ?? levelsDiffer(seated);
  return { isFair, computerDraws: save.allTogether === true || (save.computerDraws ?? isFair) };
}

function play(save: PartySave, match: Match, action: MatchAction): PartyStep {
  const { word } = match;
  const change = (changed: Match | null): PartyStep => saved({ ...save, match: changed });
  const isWordOver = word !== null && wordOutcome(word) !== 'playing';
  const movedOn = isWordOver && !isOver(match) ? awaitNextWord(match) : match;

  const make = (move: Move | null): PartyStep => {
    if (!move) return saved(save);
    const after = afterMove(match, move);
    return {
      ...change(after),
      finished: recordsAfter(after),
      news: { move, award: awardFor(match, move) },
    };
  };

  switch (action.type) {
    case 'setWord': {
      if (word) return saved(save);
      const drawn = readSetWord(action.typed, action.clue, action.language);
      return drawn.ok ? change(startWord(match, drawn.value)) : refused(save, drawn.problem);
    }
    case 'deal':
      return movedOn.word ? saved(save) : change(startWord(movedOn, action.drawn));
    case 'nextWord':
      return change(movedOn);
    case 'guess':
      return make(
        word && keysOnOffer(match).includes(action.key)
          ? guessLetter(word, action.key, false)
          : null,
      );
    case 'guessWord': {
      if (!word) return saved(save);
      if (!mayTryWholeWord(match)) return refused(save, message('party.notYetWholeWord'));
      const move = guessWord(word, action.typed);
      return move.ok ? make(move.value) : refused(save, move.problem);
    }
    case 'showClue':
      return change({ ...match, word: word && { ...word, clueShown: true } });
    case 'end':
      return change(null);
  }
}

export function applyParty(save: PartySave, action: PartyAction, random: Random): PartyStep {
  switch (action.type) {
    case 'chooseWords':
      return saved({ ...save, choice: action.choice, computerDraws: true });
    case 'setOptions':
      return saved({ ...save, ...action.options });
    case 'start': {
      if (save.match) return saved(save);
      const { family, surprises, words } = action;
      const seats = seatsFor(lineUpOf(save, family), family, surprises, random);
      if (!seats.ok) return refused(save, seats.problem);
      const { isFair, computerDraws } = rulesOf(save, family);
      const rules = {
        choice: computerDraws ? (save.choice ?? words) : null,
        isFair,
        ...(save.allTogether && { together: 0 }),
      };
      const match = newMatch({ seats: seats.value, rounds: save.rounds, ...rules }, random);
      return match.ok ? saved({ ...save, match: match.value }) : refused(save, match.problem);
    }
    default:
      return save.match ? play(save, save.match, action) : saved(save);
  }
}
