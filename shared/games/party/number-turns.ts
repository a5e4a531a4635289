// Turns and points at a number.
import type { Random } from '../../base/random';
import { accept, refuse, type Result } from '../../base/result';
import { findContradiction, type Mismatch } from '../../numbers/check';
import { CLASSIC_RULES, drawSecret, readGuess } from '../../numbers/rules';
import { scoreGuess, type Row } from '../../numbers/score';
import { hasSecondTry } from './fair-play';
import { withFeats } from './highlights';
import { numberOutcome, scored, type Award } from './match';
import { offeredGuesses } from './offers';
import { isNumberDue } from './schedule';
import type { Feat, Match, NumberPlay } from './state';

export const NUMBER_POINTS = { fitting: 6, finding: 12 };

/** `mismatch` is the first earlier answer that the guess does not fit. */
export type NumberNews =
  | { kind: 'number'; guess: string; mismatch: Mismatch | null; award: Award | null }
  | { kind: 'handedBack'; guess: string; mismatch: Mismatch };

export function rowsOf({ secret, guesses }: Pick<NumberPlay, 'secret' | 'guesses'>): Row[] {
  return guesses.map((guess) => ({ guess, score: scoreGuess(secret, guess) }));
}

function withTurn(match: Match, seat: number, play: NumberPlay, random: Random): Match {
  const turn = seat % match.seats.length;
  const picks = match.seats[turn]?.level === 'early' && numberOutcome(play) === 'playing';
  const offered = picks ? offeredGuesses(match.numberGame, rowsOf(play), random) : [];
  return { ...match, turn, numberTurn: turn, number: { ...play, offered, wasWarned: false } };
}

export function withNumberIfDue(match: Match, random: Random): Match {
  if (match.number || !isNumberDue(match)) return match;
  const secret = drawSecret(CLASSIC_RULES[match.numberGame], random);
  const play = { secret, guesses: [], offered: [], wasWarned: false };
  return withTurn(match, match.numberTurn, play, random);
}

function readTurn(match: Match, { guesses, offered }: NumberPlay, typed: string): Result<string> {
  const read = readGuess(typed, CLASSIC_RULES[match.numberGame]);
  if (!read.ok) return read;
  const guess = read.value;
  if (guesses.includes(guess)) return refuse('party.number.tried', { guess });
  return offered.length === 0 || offered.includes(guess) ? read : refuse('party.number.pick');
}

function featIn(seat: number, { secret, guesses }: NumberPlay, guess: string, fits: boolean): Feat {
  const kind = guess === secret ? 'number' : fits && guesses.length > 0 ? 'fitted' : 'tried';
  return { seat, kind, secret, guess, size: guesses.length };
}

export function guessNumber(
  match: Match,
  typed: string,
  random: Random,
): Result<{ match: Match; news: NumberNews }> {
  const { number, turn: seat } = match;
  if (!number || numberOutcome(number) !== 'playing') return refuse('party.number.over');
  const read = readTurn(match, number, typed);
  if (!read.ok) return read;
  const guess = read.value;
  const mismatch = findContradiction(rowsOf(number), guess);
  if (mismatch && hasSecondTry(match) && !number.wasWarned) {
    const warned = { ...match, number: { ...number, wasWarned: true } };
    return accept({ match: warned, news: { kind: 'handedBack', guess, mismatch } });
  }

  const points = guess === number.secret ? NUMBER_POINTS.finding : NUMBER_POINTS.fitting;
  const award = mismatch || match.together !== undefined ? null : { seat, points };
  const feats = withFeats(match.feats, [featIn(seat, number, guess, !mismatch)]);
  const play = { ...number, guesses: [...number.guesses, guess] };
  return accept({
    match: scored(withTurn({ ...match, feats }, seat + 1, play, random), award),
    news: { kind: 'number', guess, mismatch, award },
  });
}
