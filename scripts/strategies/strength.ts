import type { Coach } from '../../shared/coach/coach';
import { listSecrets } from '../../shared/coach/trials';
import { readGuess, rulesName, type NumberRules } from '../../shared/numbers/rules';
import { scoreGuess, type Row } from '../../shared/numbers/score';

export interface Strength {
  secrets: number;
  /** Guesses summed over every secret. */
  total: number;
  /** Guesses in the longest game. */
  worst: number;
}

/** Stops a coach that is getting nowhere. */
const HOPELESS_GAME = 20;

/**
 * Plays every secret, with the game's own scorer as referee. The coach sees only the rows, so
 * games that have gone alike so far share one question to it.
 */
export async function playEverySecret(coach: Coach, rules: NumberRules): Promise<Strength> {
  const secrets = listSecrets(rules);
  const strength = { secrets: secrets.length, total: 0, worst: 0 };

  async function play(rows: Row[], unsolved: string[]): Promise<void> {
    const guess = (await coach.suggestGuess(rules, rows)) ?? '';
    if (!readGuess(guess, rules).ok || rows.length >= HOPELESS_GAME) {
      throw new Error(`${rulesName(rules)}: played "${guess}" after ${JSON.stringify(rows)}`);
    }
    strength.total += unsolved.length;
    strength.worst = Math.max(strength.worst, rows.length + 1);
    const games = new Map<string, { row: Row; secrets: string[] }>();
    for (const secret of unsolved.filter((each) => each !== guess)) {
      const score = scoreGuess(secret, guess);
      const key = `${score.right} ${score.inPlace}`;
      const game = games.get(key) ?? { row: { guess, score }, secrets: [] };
      game.secrets.push(secret);
      games.set(key, game);
    }
    for (const game of games.values()) await play([...rows, game.row], game.secrets);
  }

  await play([], secrets);
  return strength;
}

export function reaches(strength: Strength, target: Strength): boolean {
  const { secrets, total, worst } = strength;
  return secrets === target.secrets && total <= target.total && worst <= target.worst;
}

export function describeStrength(name: string, { secrets, total, worst }: Strength): string {
  return `${name} ${secrets} ${total} ${worst}`;
}
