import { readName, sameName } from '../family/names';
import { namesOf, type Player } from '../family/roster';
import type { Step } from '../family/records';
import { newRound, roundOutcome, tileCount, type Move } from '../hangman/round';
import { randomId, type Random } from '../random';
import { accept, refuse, type Result } from '../result';
import { listed } from '../text';
import { wholeList, type DrawnWord } from '../words/types';
import type { Match, PartySave, Seat } from './state';

export const FEWEST_SEATS = 2;
export const MOST_SEATS = 8;
export const WORD_BONUS = 5;

export interface MatchSetup extends Pick<Match, 'rounds' | 'choice'> {
  seats: Omit<Seat, 'score'>[];
}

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

/** A seat with a family player's name counts toward their progress. A blank one gets a stand-in. */
export function seatsFor(
  typed: string[],
  players: Player[],
  random: Random,
): Result<MatchSetup['seats']> {
  const familyNames = namesOf(players);
  const names: string[] = [];
  for (const each of typed) {
    const name = readName(each, [...typed, ...names, ...familyNames], random);
    if (!name.ok) return name;
    names.push(name.value);
  }
  const idOf = (name: string): string | null =>
    players.find((player) => sameName(player.name ?? '', name))?.id ?? null;
  return accept(names.map((name) => ({ name, playerId: idOf(name) })));
}

export function newMatch({ seats, rounds, choice }: MatchSetup, random: Random): Result<Match> {
  if (seats.length < FEWEST_SEATS || seats.length > MOST_SEATS) {
    return refuse(`A party needs ${FEWEST_SEATS} to ${MOST_SEATS} players or teams.`);
  }
  if (!Number.isInteger(rounds) || rounds < 1) return refuse('Choose one round or more.');
  const twin = seats.find((seat, n) =>
    seats.slice(0, n).some(({ name }) => sameName(name, seat.name)),
  );
  if (twin) return refuse(`Two players are called ${twin.name}. Give one another name.`);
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
  return { ...match, word: newRound(drawn), turn };
}

export function awaitNextWord(match: Match): Match {
  return { ...match, wordNumber: match.wordNumber + 1, word: null };
}

export function isOver({ word, wordNumber, seats, rounds }: Match): boolean {
  return (
    word !== null && roundOutcome(word) !== 'playing' && wordNumber + 1 >= seats.length * rounds
  );
}

export function leaders({ seats }: Match): Seat[] {
  const best = Math.max(...seats.map(({ score }) => score));
  return seats.filter(({ score }) => score === best);
}

export function resultText(match: Match): string {
  const names = leaders(match).map(({ name }) => name);
  return names.length > 1 ? `It is a tie between ${listed(names)}!` : `${listed(names)} wins!`;
}

/** Who gains points from a move, and how many. */
export function awardFor(match: Match, move: Move): { seat: number; points: number } | null {
  const outcome = roundOutcome(move.round);
  if (move.result === 'hit') {
    const bonus = outcome === 'won' ? WORD_BONUS : 0;
    return { seat: match.turn, points: tileCount(move.round, move.key) + bonus };
  }
  const setter = setterOf(match);
  return outcome === 'lost' && setter !== null ? { seat: setter, points: WORD_BONUS } : null;
}

export function afterMove(match: Match, move: Move): Step<Match> {
  const award = awardFor(match, move);
  const state: Match = {
    ...match,
    word: move.round,
    turn: move.result === 'hit' ? match.turn : guesserAfter(match, match.turn),
    seats: match.seats.map((seat, n) =>
      n === award?.seat ? { ...seat, score: seat.score + award.points } : seat,
    ),
  };
  if (!isOver(state)) return { state, finished: [] };
  const idsOf = (seats: Seat[]): string[] => seats.flatMap(({ playerId }) => playerId ?? []);
  const [playerIds, winnerIds] = [idsOf(state.seats), idsOf(leaders(state))];
  return { state, finished: [{ kind: 'match', id: match.id, playerIds, winnerIds }] };
}
