import { withWesternDigits } from '../base/digits';
import { randomBelow, type Random } from '../base/random';
import { accept, refuse, type Result } from '../base/result';

export const BAGELS_LENGTHS = [2, 3, 4, 5] as const;
export type BagelsLength = (typeof BAGELS_LENGTHS)[number];

export type NumberRules =
  | { game: 'guess-it'; unique: boolean }
  | { game: 'bagels'; digits: BagelsLength; allowZero: boolean };

export const NUMBER_GAME_IDS = ['guess-it', 'bagels'] as const;
export type NumberGameId = (typeof NUMBER_GAME_IDS)[number];

/** How each game plays on first run, and in the puzzle of the day. */
export const CLASSIC_RULES: Record<NumberGameId, NumberRules> = {
  'guess-it': { game: 'guess-it', unique: false },
  bagels: { game: 'bagels', digits: 3, allowZero: true },
};

/** What the rules come to, in terms that both games share. */
export interface Shape {
  length: number;
  digits: string;
  secretRepeats: boolean;
  guessRepeats: boolean;
  guessLimit: number;
}

export function shapeOf(rules: NumberRules): Shape {
  if (rules.game === 'guess-it') {
    const secretRepeats = !rules.unique;
    return { length: 4, digits: '0123456789', secretRepeats, guessRepeats: true, guessLimit: 10 };
  }
  return {
    length: rules.digits,
    digits: rules.allowZero ? '0123456789' : '123456789',
    secretRepeats: false,
    guessRepeats: false,
    guessLimit: Infinity,
  };
}

/** Every way to set up the two games. Puzzle codes hold a place in this list, so only append. */
export const ALL_RULES: readonly NumberRules[] = [
  ...BAGELS_LENGTHS.flatMap((digits) =>
    [false, true].map((allowZero): NumberRules => ({ game: 'bagels', digits, allowZero })),
  ),
  { game: 'guess-it', unique: true },
  { game: 'guess-it', unique: false },
];

/** Such as `bagels-4-zero` or `guess-it-repeats`. */
export function rulesName(rules: NumberRules): string {
  return rules.game === 'guess-it'
    ? `guess-it-${rules.unique ? 'unique' : 'repeats'}`
    : `bagels-${rules.digits}-${rules.allowZero ? 'zero' : 'nozero'}`;
}

export function drawSecret(rules: NumberRules, random: Random): string {
  const { length, digits, secretRepeats } = shapeOf(rules);
  let pool = digits;
  let secret = '';
  while (secret.length < length) {
    const digit = pool.charAt(randomBelow(pool.length, random));
    if (!secretRepeats) pool = pool.replace(digit, '');
    secret += digit;
  }
  return secret;
}

function readNumber(typed: string, shape: Shape, mayRepeat: boolean): Result<string> {
  const number = withWesternDigits(typed).replace(/[\s.]/g, '');
  const stranger = /\D/u.exec(number)?.[0];
  if (stranger) return refuse('board.notADigit', { stranger });
  const unused = [...number].find((digit) => !shape.digits.includes(digit));
  if (unused && shape.digits === '123456789') return refuse('board.noZero');
  if (unused) return refuse('board.notInPlay', { unused, digits: [...shape.digits] });
  if (number.length !== shape.length) {
    return refuse('board.wrongLength', { length: shape.length, typed: number.length });
  }
  if (!mayRepeat && new Set(number).size < number.length) {
    return refuse('board.repeated');
  }
  return accept(number);
}

export function readGuess(typed: string, rules: NumberRules): Result<string> {
  const shape = shapeOf(rules);
  return readNumber(typed, shape, shape.guessRepeats);
}

/** Stricter than a guess: in Unique mode a guess may repeat a digit, and a secret may not. */
export function readSecret(typed: string, rules: NumberRules | Shape): Result<string> {
  const shape = 'game' in rules ? shapeOf(rules) : rules;
  return readNumber(typed, shape, shape.secretRepeats);
}
