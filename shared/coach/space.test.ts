import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { ALL_RULES, rulesName, shapeOf } from '../numbers/rules';
import { scoreGuess } from '../numbers/score';
import { answerOf, NumberSpace } from './space';
import { listSecrets } from './trials';

describe.each(ALL_RULES.map((rules) => [rulesName(rules), rules] as const))('%s', (_, rules) => {
  const space = new NumberSpace(shapeOf(rules));
  const anyOf = (numbers: Int32Array) =>
    fc.nat(numbers.length - 1).map((index) => space.unpack(numbers[index] ?? 0));

  it('lists the secrets that the game accepts', () => {
    const listed = Array.from(space.secrets, (secret) => space.unpack(secret));
    expect(listed.join()).toBe(listSecrets(rules).join());
  });

  it('scores packed numbers as the game does', () => {
    const scoresAlike = (secret: string, guess: string) =>
      space.answer(space.pack(secret), space.pack(guess)) === answerOf(scoreGuess(secret, guess));
    fc.assert(fc.property(anyOf(space.secrets), anyOf(space.guesses), scoresAlike), {
      numRuns: 2_000,
    });
  });
});

it('refuses to pack a number that the game does not allow', () => {
  const space = new NumberSpace(shapeOf({ game: 'bagels', digits: 3, allowZero: false }));
  for (const text of ['012', '112', '12']) expect(() => space.pack(text)).toThrow(RangeError);
});
