import { refused, saved, type Step } from '../../base/game';
import { message } from '../../base/message';
import type { Random } from '../../base/random';
import type { Roster } from '../../players/roster';
import type { DrawnWord, WordChoice } from '../../words/types';
import type { ChooseWords } from '../../words/word-game';
import { guessLetter, guessWord, type Move } from '../../words/word-play';
import { keysOnOffer, levelsDiffer, mayTryWholeWord } from './fair-play';
import {
  changeLineUp,
  levelOf,
  lineUpOf,
  seatsAgain,
  seatsFor,
  type Household,
  type LineUpChange,
} from './line-up';
import { isOver, movedOn, newMatch, recordsAfter, type Award, type MatchSetup } from './match';
import { matchToCarryOn, openMatch, waitingMatches } from './matches';
import { guessNumber, withNumberIfDue, type NumberNews } from './number-turns';
import { isNumberDue } from './schedule';
import { readSetWord } from './set-word';
import type { Match, OwnParty, PartyRecord, PartySave } from './state';
import { afterMove, awardFor, startWord } from './word-turns';

type MatchAction =
  | { type: 'setWord'; typed: string; clue: string; language: string }
  /** Plays a word that the computer drew or whose picture the setter picked, moving on first if the last one is over. */
  | { type: 'deal'; matchId: string; drawn: DrawnWord }
  /** Moves on to the next setter, or the next number. */
  | { type: 'moveOn' }
  | { type: 'guess'; key: string }
  | { type: 'guessWord'; typed: string }
  | { type: 'guessNumber'; typed: string }
  | { type: 'showClue' }
  /** Once a match is over, starts another with its seats and its rules. */
  | { type: 'again'; roster: Roster }
  | { type: 'end' };

export type PartyOptions = Partial<Omit<OwnParty, 'choice' | 'lineUp' | 'matchId'>>;

/** `words` are for the computer to draw from, if the player has chosen none. */
interface Start extends Household {
  type: 'start';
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

export type PartyNews = { kind: 'word'; move: Move; award: Award | null } | NumberNews;

type PartyStep = Step<PartySave, PartyRecord, PartyNews>;

export function emptyOwnParty(): OwnParty {
  return {
    lineUp: null,
    rounds: 1,
    plays: 'words',
    numberGame: 'bagels',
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
  const levels = lineUpOf(save, roster).map((sitter) => levelOf(sitter, roster));
  const isFair = save.fairPlay ?? levelsDiffer(levels);
  return { isFair, computerDraws: save.allTogether === true || (save.computerDraws ?? isFair) };
}

/** A new match displaces only those that are over. */
function begin(save: PartySave, setup: MatchSetup, random: Random): PartyStep {
  const made = newMatch(setup, random);
  if (!made.ok) return refused(save, made.problem);
  const match = withNumberIfDue(made.value, random);
  return saved({ ...save, matchId: match.id, matches: [match, ...waitingMatches(save)] });
}

function start(save: PartySave, { roster, surprises, ...usual }: Start, random: Random): PartyStep {
  // A list that was chosen is for everyone who has no language of their own.
  const locale = save.choice ? undefined : usual.locale;
  const seats = seatsFor(lineUpOf(save, roster), { roster, surprises, locale }, random);
  if (!seats.ok) return refused(save, seats.problem);
  const { isFair, computerDraws } = rulesOf(save, roster);
  const { rounds, plays, numberGame, allTogether: isTogether = false } = save;
  const choice = computerDraws ? (save.choice ?? usual.words) : null;
  const rules = { rounds, plays, numberGame, choice, isFair, isTogether };
  return begin(save, { seats: seats.value, ...rules }, random);
}

function play(save: PartySave, match: Match, action: MatchAction, random: Random): PartyStep {
  const { word } = match;
  const others = save.matches.filter((other) => other !== match);
  const change = (changed: Match): PartyStep => saved({ ...save, matches: [changed, ...others] });

  const report = (after: Match, news: PartyNews): PartyStep => ({
    ...change(after),
    finished: recordsAfter(after),
    news,
  });
  const make = (move: Move | null): PartyStep =>
    move
      ? report(afterMove(match, move), { kind: 'word', move, award: awardFor(match, move) })
      : saved(save);

  switch (action.type) {
    case 'setWord': {
      if (word || match.choice || isNumberDue(match)) return saved(save);
      const drawn = readSetWord(action.typed, action.clue, action.language);
      return drawn.ok ? change(startWord(match, drawn.value)) : refused(save, drawn.problem);
    }
    case 'deal': {
      const next = movedOn(match);
      const isAwaited = action.matchId === match.id && !next.word && !isNumberDue(next);
      return isAwaited ? change(startWord(next, action.drawn)) : saved(save);
    }
    case 'moveOn':
      return change(withNumberIfDue(movedOn(match), random));
    case 'guess': {
      const { key } = action;
      const move = word && guessLetter(word, key, false);
      const isWithheld = move && !keysOnOffer(match).includes(key);
      return isWithheld ? refused(save, message('party.notYourKey', { key })) : make(move);
    }
    case 'guessWord': {
      if (!word) return saved(save);
      if (!mayTryWholeWord(match)) return refused(save, message('party.notYetWholeWord'));
      const move = guessWord(word, action.typed);
      return move.ok ? make(move.value) : refused(save, move.problem);
    }
    case 'guessNumber': {
      const turn = guessNumber(match, action.typed, random);
      return turn.ok ? report(turn.value.match, turn.value.news) : refused(save, turn.problem);
    }
    case 'again': {
      const seats = seatsAgain(match.seats, action.roster);
      const setup = { ...match, seats, isTogether: match.together !== undefined };
      return isOver(match) ? begin(save, setup, random) : saved(save);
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
      return match ? play(save, match, action, random) : saved(save);
  }
}
