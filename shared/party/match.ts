import { readName, sameName, surpriseName } from '../family/names';
import { findByName, namesOf, type Player } from '../family/roster';
import { message, type Message } from '../messages/message';
import { randomId, type Random } from '../random';
import { accept, refuse, type Result } from '../result';
import type { DrawnWord } from '../words/types';
import { beginWord, tileCount, wordOutcome, type Move } from '../words/word-play';
import type { Match, MatchRecord, Seat } from './state';

export const FEWEST_SEATS = 2;
export const MOST_SEATS = 8;
export const WORD_BONUS = 5;

export interface MatchSetup extends Pick<Match, 'rounds' | 'choice'> {
  seats: Omit<Seat, 'score'>[];
}

/** A seat with a family player's name counts toward their progress. A blank one gets a surprise. */
export function seatsFor(
  typed: string[],
  players: Player[],
  surprises: readonly string[],
  random: Random,
): Result<MatchSetup['seats']> {
  const familyNames = namesOf(players);
  const names: string[] = [];
  for (const each of typed) {
    const name = readName(each);
    if (!name.ok) return name;
    names.push(name.value || surpriseName(surprises, [...typed, ...names, ...familyNames], random));
  }
  return accept(names.map((name) => ({ name, playerId: findByName(players, name)?.id ?? null })));
}

export function newMatch({ seats, rounds, choice }: MatchSetup, random: Random): Result<Match> {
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
    choice,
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

export function startWord(match: Match, drawn: DrawnWord): Match {
  const setter = setterOf(match);
  const turn =
    setter === null ? match.wordNumber % match.seats.length : guesserAfter(match, setter);
  return { ...match, word: beginWord(drawn), turn };
}

export function awaitNextWord(match: Match): Match {
  return { ...match, wordNumber: match.wordNumber + 1, word: null };
}

export function isOver({ word, wordNumber, seats, rounds }: Match): boolean {
  return (
    word !== null && wordOutcome(word) !== 'playing' && wordNumber + 1 >= seats.length * rounds
  );
}

export function leaders({ seats }: Match): Seat[] {
  const best = Math.max(...seats.map(({ score }) => score));
  return seats.filter(({ score }) => score === best);
}

export function resultMessage(match: Match): Message {
  const names = leaders(match).map(({ name }) => name);
  return message(names.length > 1 ? 'party.tie' : 'party.winner', { names });
}

export interface Award {
  seat: number;
  points: number;
}

/** Who gains points from a move, and how many. */
export function awardFor(match: Match, move: Move): Award | null {
  const outcome = wordOutcome(move.word);
  if (move.result === 'hit') {
    const bonus = outcome === 'won' ? WORD_BONUS : 0;
    return { seat: match.turn, points: tileCount(move.word, move.key) + bonus };
  }
  const setter = setterOf(match);
  return outcome === 'lost' && setter !== null ? { seat: setter, points: WORD_BONUS } : null;
}

export function afterMove(match: Match, move: Move): Match {
  const award = awardFor(match, move);
  return {
    ...match,
    word: move.word,
    turn: move.result === 'hit' ? match.turn : guesserAfter(match, match.turn),
    seats: match.seats.map((seat, n) =>
      n === award?.seat ? { ...seat, score: seat.score + award.points } : seat,
    ),
  };
}

export function matchRecord(match: Match): MatchRecord {
  const idsOf = (seats: Seat[]): string[] => seats.flatMap(({ playerId }) => playerId ?? []);
  const [playerIds, winnerIds] = [idsOf(match.seats), idsOf(leaders(match))];
  return { kind: 'match', game: 'party', id: match.id, playerIds, winnerIds };
}
