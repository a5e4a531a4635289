// Material for the coach's tests and benchmark. It uses the game's own rules and none of the
// coach's code, so that it can be trusted to judge that code.
import type { Random } from '../base/random';
import { drawSecret, readSecret, shapeOf, type NumberRules } from '../numbers/rules';
import { scoreGuess, type Row } from '../numbers/score';

export function listSecrets(rules: NumberRules): string[] {
  const { length } = shapeOf(rules);
  const numbers = Array.from({ length: 10 ** length }, (_, n) => String(n).padStart(length, '0'));
  return numbers.filter((number) => readSecret(number, rules).ok);
}

export function rowsFor(secret: string, ...guesses: string[]): Row[] {
  return guesses.map((guess) => ({ guess, score: scoreGuess(secret, guess) }));
}

/** An unfinished game by a player who guesses at random and takes no notice of the answers. */
export function playSloppily(rules: NumberRules, length: number, random: Random): Row[] {
  const secret = drawSecret(rules, random);
  // A guess may repeat a digit even where the secret may not.
  const guessRules = rules.game === 'guess-it' ? { ...rules, unique: false } : rules;
  const guesses: string[] = [];
  while (guesses.length < length) {
    const guess = drawSecret(guessRules, random);
    if (guess !== secret) guesses.push(guess);
  }
  return rowsFor(secret, ...guesses);
}
