// What comes when. A round has a word for each seat, or a number, or the words and then the number.
import type { Match } from './state';

/** A number is found in about six guesses, so a larger table needs a second for all to have a go. */
const SEATS_TO_A_NUMBER = 4;
const MINUTES = { word: 2, number: 3 };

interface Plan extends Pick<Match, 'plays' | 'rounds'> {
  seats: readonly unknown[];
}

function wordsInRound({ plays, seats }: Plan): number {
  return plays === 'numbers' ? 0 : seats.length;
}

function numbersInRound({ plays, seats }: Plan): number {
  return plays === 'words' ? 0 : Math.ceil(seats.length / SEATS_TO_A_NUMBER);
}

function roundLength(plan: Plan): number {
  return wordsInRound(plan) + numbersInRound(plan);
}

/** How many words and numbers there are in all. */
export function lengthOf(plan: Plan): number {
  return plan.rounds * roundLength(plan);
}

export function minutesFor(plan: Plan): number {
  const round = wordsInRound(plan) * MINUTES.word + numbersInRound(plan) * MINUTES.number;
  const minutes = plan.rounds * round;
  return minutes > 15 ? 5 * Math.round(minutes / 5) : minutes;
}

export function roundNumber(match: Match): number {
  return Math.floor(match.place / roundLength(match)) + 1;
}

/** The seat that sets this word, or that it is drawn for. Null when it is time for a number. */
export function ownerOf(match: Match): number | null {
  const seat = match.place % roundLength(match);
  return seat < wordsInRound(match) ? seat : null;
}

export function isNumberDue(match: Match): boolean {
  return ownerOf(match) === null;
}

/** Who sets this word, or null when the secret is the computer's. */
export function setterOf(match: Match): number | null {
  return match.choice ? null : ownerOf(match);
}
