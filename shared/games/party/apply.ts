import { refused, saved, type Step } from '../../base/game';
import { message } from '../../base/message';
import type { Random } from '../../base/random';
import type { Roster } from '../../players/roster';
import type { DrawnWord, WordChoice } from '../../words/types';
import type { ChooseWords } from '../../words/word-game';
import { guessLetter, guessWord, type Move } from '../../words/word-play';
import { keysOnOffer, levelsDiffer, mayTryWholeWord } from './fair-play';
import { changeLineUp, lineUpOf, playerIn, seatsFor, type LineUpChange } from './line-up';
import {
  afterMove,
  awardFor,
  movedOn,
  newMatch,
  recordsAfter,
  startWord,
  type Award,
} from './match';
import { matchToCarryOn, openMatch, waitingMatches } from './matches';
import { readSetWord } from './set-word';
import type { Match, OwnParty, PartyRecord, PartySave } from './state';

type MatchAction =
  | { type: 'setWord'; typed: string; clue: string; language: string }
  /** Plays a word that the computer drew or whose picture the setter picked, moving on first if the last one is over. */
  | { type: 'deal'; matchId: string; drawn: DrawnWord }
  /** Moves on to the next setter. */
  | { type: 'nextWord' }
  | { type: 'guess'; key: string }
  | { type: 'guessWord'; typed: string }
  | { type: 'showClue' }
  | { type: 'end' };

export type PartyOptions = Partial<Omit<OwnParty, 'choice' | 'lineUp' | 'matchId'>>;

/** `words` are for the computer to draw from, if the player has chosen none. */
interface Start {
  type: 'start';
  roster: Roster;
  surprises: readonly string[];
  words: WordChoice;
}

export type PartyAction =
  | MatchAction
  | ChooseWords
  | Start
  | { type: 'setOptions'; options: PartyOptions }
  | { type: 'seat'; change: LineUpChange; roster: Roster }
  | { type: 'arrive'; playerId: string }
  /** With null it leaves the open match waiting, and goes back to the line-up. */
  | { type: 'open'; matchId: string | null };

export interface PartyNews {
  move: Move;
  award: Award | null;
}

type PartyStep = Step<PartySave, PartyRecord, PartyNews>;

export function emptyOwnParty(): OwnParty {
  return {
    lineUp: null,
    rounds: 1,
    computerDraws: null,
    choice: null,
    scene: 'snowman',
    matchId: null,
  };
}

export function emptyPartySave(): PartySave {
  return { ...emptyOwnParty(), matches: [] };
}

/** The options as they stand for these players, with what has not been chosen filled in. */
export function rulesOf(
  save: PartySave,
  roster: Roster,
): { isFair: boolean; computerDraws: boolean } {
  const seated = lineUpOf(save, roster).map((sitter) => playerIn(sitter, roster) ?? {});
  const isFair = save.fairPlay ?? levelsDiffer(seated);
  return { isFair, computerDraws: save.allTogether === true || (save.computerDraws ?? isFair) };
}

/** A new match displaces only those that are over. */
function start(save: PartySave, { roster, surprises, words }: Start, random: Random): PartyStep {
  const seats = seatsFor(lineUpOf(save, roster), roster, surprises, random);
  if (!seats.ok) return refused(save, seats.problem);
  const { isFair, computerDraws } = rulesOf(save, roster);
  const rules = {
    choice: computerDraws ? (save.choice ?? words) : null,
    isFair,
    ...(save.allTogether && { together: 0 }),
  };
  const match = newMatch({ seats: seats.value, rounds: save.rounds, ...rules }, random);
  return match.ok
    ? saved({ ...save, matchId: match.value.id, matches: [match.value, ...waitingMatches(save)] })
    : refused(save, match.problem);
}

function play(save: PartySave, match: Match, action: MatchAction): PartyStep {
  const { word } = match;
  const others = save.matches.filter((other) => other !== match);
  const change = (changed: Match): PartyStep => saved({ ...save, matches: [changed, ...others] });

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
      if (word || match.choice) return saved(save);
      const drawn = readSetWord(action.typed, action.clue, action.language);
      return drawn.ok ? change(startWord(match, drawn.value)) : refused(save, drawn.problem);
    }
    case 'deal': {
      const next = movedOn(match);
      const isAwaited = action.matchId === match.id && !next.word;
      return isAwaited ? change(startWord(next, action.drawn)) : saved(save);
    }
    case 'nextWord':
      return change(movedOn(match));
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
      return saved({ ...save, matchId: null, matches: others });
  }
}

export function applyParty(save: PartySave, action: PartyAction, random: Random): PartyStep {
  const match = openMatch(save);
  switch (action.type) {
    case 'chooseWords':
      return saved({ ...save, choice: action.choice, computerDraws: true });
    case 'setOptions':
      return saved({ ...save, ...action.options });
    case 'seat': {
      const lineUp = changeLineUp(lineUpOf(save, action.roster), action.change, action.roster);
      return lineUp.ok ? saved({ ...save, lineUp: lineUp.value }) : refused(save, lineUp.problem);
    }
    case 'start':
      return match ? saved(save) : start(save, action, random);
    case 'arrive': {
      const waiting = matchToCarryOn(save, action.playerId);
      return saved(waiting && waiting !== match ? { ...save, matchId: waiting.id } : save);
    }
    case 'open':
      return saved({ ...save, matchId: action.matchId });
    default:
      return match ? play(save, match, action) : saved(save);
  }
}
