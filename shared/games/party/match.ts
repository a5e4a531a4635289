// What words and numbers share: a match from its start to its result.
import type { Outcome } from '../../base/game';
import { message, type Message } from '../../base/message';
import { randomBelow, randomId, type Random } from '../../base/random';
import { accept, refuse, type Result } from '../../base/result';
import { sameName } from '../../players/names';
import { solvedOf } from '../../words/album';
import { wordOutcome } from '../../words/word-play';
import { lengthOf, setterOf } from './schedule';
import {
  FEWEST_SEATS,
  MOST_SEATS,
  type Match,
  type MatchRecord,
  type NumberPlay,
  type PartyRecord,
  type Seat,
} from './state';

/** Shared by the whole table, as the misses at a word are. */
export const GUESSES_AT_A_NUMBER = 10;

type Rules = Pick<Match, 'rounds' | 'plays' | 'numberGame' | 'choice' | 'isFair'>;

export interface MatchSetup extends Rules {
  seats: Omit<Seat, 'score'>[];
  isTogether: boolean;
}

export interface Award {
  seat: number;
  points: number;
  /** How many of them Fair play added. */
  extra?: number;
}

export function newMatch(setup: MatchSetup, random: Random): Result<Match> {
  const { seats, rounds, plays, numberGame, choice, isFair } = setup;
  if (seats.length < FEWEST_SEATS || seats.length > MOST_SEATS) {
    return refuse('party.seats', { fewest: FEWEST_SEATS, most: MOST_SEATS });
  }
  if (!Number.isInteger(rounds) || rounds < 1) return refuse('party.noRounds');
  const twin = seats.find((seat, n) =>
    seats.slice(0, n).some(({ name }) => sameName(name, seat.name)),
  );
  if (twin) return refuse('party.twins', { name: twin.name });
  return accept({
    id: randomId(random),
    seats: seats.map((seat) => ({ ...seat, score: 0 })),
    rounds,
    plays,
    numberGame,
    choice,
    isFair,
    ...(setup.isTogether && { together: 0 }),
    place: 0,
    word: null,
    number: null,
    turn: 0,
    // The opening guess always fits, so lots are drawn for it.
    numberTurn: randomBelow(seats.length, random),
    earlierWords: [],
    feats: [],
  });
}

export function numberOutcome({ secret, guesses }: NumberPlay): Outcome {
  if (guesses.includes(secret)) return 'won';
  return guesses.length >= GUESSES_AT_A_NUMBER ? 'lost' : 'playing';
}

/** How the word or the number on the table stands. Null while a word is awaited. */
export function outcomeOf({ word, number }: Match): Outcome | null {
  return word ? wordOutcome(word) : number && numberOutcome(number);
}

function isSecretOut(match: Match): boolean {
  return (outcomeOf(match) ?? 'playing') !== 'playing';
}

export function isOver(match: Match): boolean {
  return match.place + 1 >= lengthOf(match) && isSecretOut(match);
}

/** The match at its next word or number, if this one is over and is not the last. */
export function movedOn(match: Match): Match {
  if (!isSecretOut(match) || isOver(match)) return match;
  const earlierWords = match.earlierWords.concat(match.word?.drawn.entry.word ?? []);
  return { ...match, place: match.place + 1, word: null, number: null, earlierWords };
}

/** Takes the match with a move already made, and adds what that won for a seat or for the family. */
export function scored(match: Match, award: Award | null): Match {
  const { seats, together } = match;
  return {
    ...match,
    ...(together !== undefined && { together: together + Number(outcomeOf(match) === 'won') }),
    seats: seats.map((seat, n) =>
      n === award?.seat ? { ...seat, score: seat.score + award.points } : seat,
    ),
  };
}

/** The secrets that the Heckler has kept, when the family plays as one. */
export function hecklersScore(match: Match): number {
  return match.place + Number(isSecretOut(match)) - (match.together ?? 0);
}

/** A family that plays as one wins by solving at least half of the secrets. */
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

function idsOf(seats: Seat[]): string[] {
  return seats.flatMap(({ playerId }) => playerId ?? []);
}

/** What a move has finished: a pictured word, the match, both or neither. */
export function recordsAfter(match: Match): PartyRecord[] {
  const { word, seats, id, place } = match;
  const playerIds = idsOf(seats.filter((_, seat) => seat !== setterOf(match)));
  const isPictured = word?.drawn.entry.picture !== undefined && wordOutcome(word) === 'won';
  const words: PartyRecord[] = isPictured
    ? [
        {
          kind: 'party-word',
          game: 'party',
          id: `${id}-${place + 1}`,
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
