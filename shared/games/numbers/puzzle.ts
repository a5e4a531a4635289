import { withWesternDigits } from '../../base/digits';
import { randomBelow, seededRandom, type Random } from '../../base/random';
import { accept, refuse, type Result } from '../../base/result';
import {
  ALL_RULES,
  CLASSIC_RULES,
  drawSecret,
  rulesName,
  type NumberGameId,
  type NumberRules,
} from '../../numbers/rules';

/** Fixes a secret and its settings on any computer. */
export interface Puzzle {
  rules: NumberRules;
  seed: number;
}

// No vowels, so a code spells nothing. With 29 symbols, a prime, the check symbol catches any one
// wrong symbol and any two swapped.
const SYMBOLS = '0123456789BCDFGHJKMNPQRSTVWXZ';
const BASE = SYMBOLS.length;
const DATA_SYMBOLS = 5;
const RULE_SLOTS = 16;
const SEEDS = Math.floor(BASE ** DATA_SYMBOLS / RULE_SLOTS);
// A stride that shares no factor with SEEDS visits every seed before any comes round again.
const DAILY_STRIDE = 500_009;
const DAY_MILLISECONDS = 24 * 60 * 60 * 1000;

function numberOf({ rules, seed }: Puzzle): number {
  return seed * RULE_SLOTS + ALL_RULES.map(rulesName).indexOf(rulesName(rules));
}

function checkValue(values: number[]): number {
  return values.reduce((sum, value, place) => sum + value * (place + 2), 1) % BASE;
}

export function secretOf(puzzle: Puzzle): string {
  return drawSecret(puzzle.rules, seededRandom(numberOf(puzzle)));
}

export function codeOf(puzzle: Puzzle): string {
  const values = Array.from(
    { length: DATA_SYMBOLS },
    (_, place) => Math.floor(numberOf(puzzle) / BASE ** place) % BASE,
  );
  const code = [...values, checkValue(values)].map((value) => SYMBOLS[value]).join('');
  return `${code.slice(0, 3)}-${code.slice(3)}`;
}

export function readCode(typed: string): Result<Puzzle> {
  const code = withWesternDigits(typed)
    .toUpperCase()
    .replace(/[\s\p{Pd}]/gu, '')
    .replace(/O/g, '0')
    .replace(/[IL]/g, '1');
  if (code.length !== DATA_SYMBOLS + 1) {
    return refuse('code.wrongLength', { length: code.length });
  }
  const values = [...code].map((symbol) => SYMBOLS.indexOf(symbol));
  const check = values.pop();
  const number = values.reduce((sum, value, place) => sum + value * BASE ** place, 0);
  const rules = ALL_RULES[number % RULE_SLOTS];
  if (values.includes(-1) || check !== checkValue(values) || !rules) {
    return refuse('code.wrong', { typed: typed.trim() });
  }
  return accept({ rules, seed: Math.floor(number / RULE_SLOTS) });
}

export function randomPuzzle(rules: NumberRules, random: Random): Puzzle {
  return { rules, seed: randomBelow(SEEDS, random) };
}

/** Goes by the calendar where the player is, so it changes at their midnight. */
export function dailyPuzzle(game: NumberGameId, today: Date): Puzzle {
  const day = Date.UTC(today.getFullYear(), today.getMonth(), today.getDate()) / DAY_MILLISECONDS;
  return { rules: CLASSIC_RULES[game], seed: (Math.abs(day) * DAILY_STRIDE) % SEEDS };
}
