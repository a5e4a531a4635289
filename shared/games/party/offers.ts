// The guesses that an Early reader picks from. They come from the answers alone, never the secret.
import { pick, shuffled, type Random } from '../../base/random';
import { CLASSIC_RULES, shapeOf, type NumberGameId } from '../../numbers/rules';
import { scoreGuess, type Row } from '../../numbers/score';

const OFFERED = 3;
const FITTING = 2;

const everyNumberIn: Partial<Record<NumberGameId, string[]>> = {};

/** Every number that could be a game's secret. */
export function numbersIn(game: NumberGameId): string[] {
  const { length, secretRepeats } = shapeOf(CLASSIC_RULES[game]);
  return (everyNumberIn[game] ??= Array.from({ length: 10 ** length }, (_, number) =>
    String(number).padStart(length, '0'),
  ).filter((number) => secretRepeats || new Set(number).size === length));
}

export function fitsAll(rows: readonly Row[], number: string): boolean {
  return rows.every(({ guess, score }) => {
    const { right, inPlace } = scoreGuess(number, guess);
    return right === score.right && inPlace === score.inPlace;
  });
}

function some(numbers: string[], most: number, random: Random): string[] {
  const taken = new Set<string>();
  while (taken.size < Math.min(most, numbers.length)) taken.add(pick(numbers, random));
  return [...taken];
}

/** Two fit every answer, or one if no other does. Before the first answer they all do. */
export function offeredGuesses(game: NumberGameId, rows: Row[], random: Random): string[] {
  const untried = numbersIn(game).filter((number) => rows.every(({ guess }) => guess !== number));
  if (rows.length === 0) return some(untried, OFFERED, random);
  const fitting = new Set(untried.filter((number) => fitsAll(rows, number)));
  const good = some([...fitting], FITTING, random);
  const others = untried.filter((number) => !fitting.has(number));
  return shuffled([...good, ...some(others, OFFERED - good.length, random)], random);
}
