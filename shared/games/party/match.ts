import { message, type Message } from '../../base/message';
import { randomId, type Random } from '../../base/random';
import { accept, refuse, type Result } from '../../base/result';
import { sameName } from '../../players/names';
import { solvedOf } from '../../words/album';
import type { DrawnWord } from '../../words/types';
import { beginWord, tileCount, wordOutcome, type Move } from '../../words/word-play';
import {
  FEWEST_SEATS,
  MOST_SEATS,
  type Match,
  type MatchRecord,
  type PartyRecord,
  type Seat,
} from './state';

const WORD_BONUS = 5;

interface MatchSetup extends Pick<Match, 'rounds' | 'choice' | 'isFair' | 'together'> {
  seats: Omit<Seat, 'score'>[];
}

export function newMatch({ seats, rounds, ...rules }: MatchSetup, random: Random): Result<Match> {
  if (seats.length < FEWEST_SEATS || seats.length > MOST_SEATS) {
    return refuse('party.seats', { fewest: FEWEST_SEATS, most: MOST_SEATS });
  }
  if (!Number.isInteger(rounds) || rounds < 1) return refuse('party.noRounds');
  const twin = seats.find((seat, n) =>
    seats.slice(0, n).some(({ name }) => sameName(name, seat.name)),
  );
  if (twin) return refuse('party.twins', { name: twin.name });
  const scored = seats.map((seat) => ({ ...seat, score: 0 }));
  return accept({
    id: randomId(random),
    seats: scored,
    rounds,
    ...rules,
    wordNumber: 0,
    word: null,
    turn: 0,
  });
}

/** Who sets this word, or null when the computer draws it. */
export function setterOf({ choice, wordNumber, seats }: Match): number | null {
  return choice ? null : wordNumber % seats.length;
}

export function roundNumber({ wordNumber, seats }: Match): number {
  return Math.floor(wordNumber / seats.length) + 1;
}

function guesserAfter(match: Match, seat: number): number {
  const next = (seat + 1) % match.seats.length;
  return next === setterOf(match) ? guesserAfter(match, next) : next;
}

/** Who has the first turn at this word. */
export function starterOf(match: Match): number {
  const setter = setterOf(match);
  return setter === null ? match.wordNumber % match.seats.length : guesserAfter(match, setter);
}

export function startWord(match: Match, drawn: DrawnWord): Match {
  return { ...match, word: beginWord(drawn), turn: starterOf(match) };
}

export function awaitNextWord(match: Match): Match {
  return { ...match, wordNumber: match.wordNumber + 1, word: null };
}

export function isOver({ word, wordNumber, seats, rounds }: Match): boolean {
  return (
    word !== null && wordOutcome(word) !== 'playing' && wordNumber + 1 >= seats.length * rounds
  );
}

/** The match at its next word, if this one is over and is not the last. */
export function movedOn(match: Match): Match {
  const isWordOver = match.word !== null && wordOutcome(match.word) !== 'playing';
  return isWordOver && !isOver(match) ? awaitNextWord(match) : match;
}

/** The words that the Heckler has kept, when the family plays as one. */
export function hecklersScore({ word, wordNumber, together = 0 }: Match): number {
  return wordNumber + Number(word !== null && wordOutcome(word) !== 'playing') - together;
}

/** A family that plays as one wins by solving at least half of the words. */
export function leaders(match: Match): Seat[] {
  const { seats, together } = match;
  if (together !== undefined) return together >= hecklersScore(match) ? seats : [];
  const best = Math.max(...seats.map(({ score }) => score));
  return seats.filter(({ score }) => score === best);
}

export function resultMessage(match: Match): Message {
  const names = leaders(match).map(({ name }) => name);
  if (match.together !== undefined) {
    return message(names.length > 0 ? 'party.familyWins' : 'party.hecklerWins');
  }
  return message(names.length > 1 ? 'party.tie' : 'party.winner', { names });
}

export interface Award {
  seat: number;
  points: number;
}

/** Who gains points from a move, and how many. */
export function awardFor(match: Match, move: Move): Award | null {
  const outcome = wordOutcome(move.word);
  if (match.together !== undefined) return null;
  if (move.result === 'hit') {
    const found = move.word.found.slice(match.word?.found.length);
    const tiles = found.reduce((sum, key) => sum + tileCount(move.word, key), 0);
    return { seat: match.turn, points: tiles + (outcome === 'won' ? WORD_BONUS : 0) };
  }
  const setter = setterOf(match);
  return outcome === 'lost' && setter !== null ? { seat: setter, points: WORD_BONUS } : null;
}

export function afterMove(match: Match, move: Move): Match {
  const { isFair, together } = match;
  const award = awardFor(match, move);
  const keepsTurn = move.result === 'hit' && !isFair && together === undefined;
  return {
    ...match,
    ...(together !== undefined && {
      together: together + Number(wordOutcome(move.word) === 'won'),
    }),
    word: move.word,
    turn: keepsTurn ? match.turn : guesserAfter(match, match.turn),
    seats: match.seats.map((seat, n) =>
      n === award?.seat ? { ...seat, score: seat.score + award.points } : seat,
    ),
  };
}

function idsOf(seats: Seat[]): string[] {
  return seats.flatMap(({ playerId }) => playerId ?? []);
}

/** What a move has finished: a pictured word, the match, both or neither. */
export function recordsAfter(match: Match): PartyRecord[] {
  const { word, seats, id, wordNumber } = match;
  const playerIds = idsOf(seats.filter((_, seat) => seat !== setterOf(match)));
  const isPictured = word?.drawn.entry.picture !== undefined && wordOutcome(word) === 'won';
  const words: PartyRecord[] = isPictured
    ? [
        {
          kind: 'party-word',
          game: 'party',
          id: `${id}-${wordNumber + 1}`,
          playerIds,
          ...solvedOf(word.drawn.entry),
        },
      ]
    : [];
  return isOver(match) ? [...words, matchRecord(match)] : words;
}

function matchRecord(match: Match): MatchRecord {
  const [playerIds, winnerIds] = [idsOf(match.seats), idsOf(leaders(match))];
  return { kind: 'match', game: 'party', id: match.id, playerIds, winnerIds };
}
