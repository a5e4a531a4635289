import { namesOf, type Player } from '../family/roster';
import { refused, saved, type ChooseWords, type Step } from '../game';
import type { Random } from '../random';
import { wholeList, type DrawnWord } from '../words/types';
import { guessLetter, guessWord, wordOutcome, type Move } from '../words/word-play';
import {
  afterMove,
  awaitNextWord,
  awardFor,
  FEWEST_SEATS,
  isOver,
  matchRecord,
  MOST_SEATS,
  newMatch,
  seatsFor,
  startWord,
  type Award,
} from './match';
import { readSetWord } from './set-word';
import type { Match, MatchRecord, PartySave } from './state';

type MatchAction =
  | { type: 'setWord'; typed: string; clue: string; language: string }
  /** Plays a word that the computer drew, moving on first if the last one is over. */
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
  | { type: 'start'; family: Player[]; surprises: readonly string[] };

export interface PartyNews {
  move: Move;
  award: Award | null;
}

type PartyStep = Step<PartySave, MatchRecord, PartyNews>;

export function emptyPartySave(): PartySave {
  return {
    lineUp: null,
    rounds: 1,
    computerDraws: false,
    choice: wholeList('hangman'),
    scene: 'snowman',
    match: null,
  };
}

/** The names as last typed, or else the family's, with enough blank seats for a match. */
export function lineUpOf({ lineUp }: PartySave, family: Player[]): string[] {
  const names = namesOf(family).slice(0, MOST_SEATS);
  return lineUp ?? [...names, '', ''].slice(0, Math.max(names.length, FEWEST_SEATS));
}

function play(save: PartySave, match: Match, action: MatchAction): PartyStep {
  const { word } = match;
  const change = (changed: Match | null): PartyStep => saved({ ...save, match: changed });
  const isWordOver = word !== null && wordOutcome(word) !== 'playing';
  const movedOn = isWordOver && !isOver(match) ? awaitNextWord(match) : match;

  const make = (move: Move | null): PartyStep => {
    if (!move) return saved(save);
    const after = afterMove(match, move);
    const finished = isOver(after) ? [matchRecord(after)] : [];
    return { ...change(after), finished, news: { move, award: awardFor(match, move) } };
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
      return make(word && guessLetter(word, action.key, false));
    case 'guessWord': {
      if (!word) return saved(save);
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
      const { family, surprises } = action;
      const seats = seatsFor(lineUpOf(save, family), family, surprises, random);
      if (!seats.ok) return refused(save, seats.problem);
      const choice = save.computerDraws ? save.choice : null;
      const match = newMatch({ seats: seats.value, rounds: save.rounds, choice }, random);
      return match.ok ? saved({ ...save, match: match.value }) : refused(save, match.problem);
    }
    default:
      return save.match ? play(save, save.match, action) : saved(save);
  }
}
