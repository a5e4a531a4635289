import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { seededRandom } from '../base/random';
import { findContradiction } from '../numbers/check';
import { ALL_RULES, readGuess, shapeOf, type NumberRules } from '../numbers/rules';
import { scoreGuess, type Row } from '../numbers/score';
import { t } from '../testing';
import { createCoach } from './coach';
import { answerOf, NumberSpace } from './space';
import { encodeStrategy } from './strategy';
import { listSecrets, playSloppily, rowsFor } from './trials';

const BAGELS: NumberRules = { game: 'bagels', digits: 3, allowZero: true };
const GUESS_IT: NumberRules = { game: 'guess-it', unique: false };
const coach = createCoach(async () => null);

describe('a suggested guess', () => {
  const explain = async (rules, rows) => t.text((await coach.explainGuess(rules, rows))?.sentence);

  it('says which digits it would test, and how many numbers could be left', async () => {
    expect(await explain(BAGELS, rowsFor('029', '376'))).toBe(
      'Try 012, to test whether 0, 1 and 2 are in. Possible numbers: 210 now, and at most 72 after it.',
    );
    expect(await explain(GUESS_IT, rowsFor('0507', '1234'))).toContain('1,296 now');
  });

  it('tests places once the digits are known', async () => {
    expect(await explain(BAGELS, rowsFor('029', '092'))).toMatch(
      /^Try \d+, to test where .* 3 now/,
    );
  });

  it('is the answer when only one is left', async () => {
    expect(await explain(BAGELS, rowsFor('029', '092', '290', '021'))).toBe(
      'Only one number is still possible: 029.',
    );
  });
});

describe('strategy files', () => {
  const space = new NumberSpace(shapeOf(BAGELS));
  const opening = { guess: space.pack('987'), replies: new Map() };
  // This one repeats its opening after Bagels, as only a damaged file would.
  const file = encodeStrategy(space, { ...opening, replies: new Map([[0, opening]]) });

  it('are loaded once, when a guess is first wanted', async () => {
    const load = vi.fn(async () => file);
    const reader = createCoach(load);
    await reader.findHint(BAGELS, []);
    expect(load).not.toHaveBeenCalled();
    expect(await reader.suggestGuess(BAGELS, [])).toBe('987');
    await reader.review(BAGELS, rowsFor('029', '123'));
    expect(load.mock.calls).toEqual([['bagels-3-zero']]);
  });

  it.each([
    ['cannot be read', () => Promise.reject(new Error('No such file'))],
    ['are something else', async () => Uint8Array.of(1, 2, 3)],
  ])('give way to live search when they %s', async (_, load) => {
    expect(await createCoach(load).suggestGuess(BAGELS, [])).toBe('012');
  });

  it('are not followed into a guess that tells nothing', async () => {
    const rows = rowsFor('012', '987');
    expect(await createCoach(async () => file).suggestGuess(BAGELS, rows)).not.toBe('987');
  });
});

describe('live search', () => {
  it('suggests a legal guess that has not been made', async () => {
    const games = [fc.constantFrom(...ALL_RULES), fc.nat(9), fc.nat()] as const;
    const property = fc.asyncProperty(...games, async (rules, length, seed) => {
      const rows = playSloppily(rules, length, seededRandom(seed));
      const guess = (await coach.suggestGuess(rules, rows)) ?? '';
      expect(readGuess(guess, rules).ok).toBe(true);
      expect(rows.map((row) => row.guess)).not.toContain(guess);
    });
    await fc.assert(property);
  });

  const padded = (length: number, rows: Row[]): Row[] =>
    Array.from({ length }, (_, index) => rows[index % rows.length] ?? []).flat();
  const oneDigitShort = rowsFor('1239', '1230', '1234', '1235');

  it('probes with a number that cannot win while there is time', async () => {
    const guess = (await coach.suggestGuess(GUESS_IT, oneDigitShort)) ?? '';
    expect(findContradiction(oneDigitShort, guess)).not.toBeNull();
  });

  it('spends the tenth guess on a number that can win', async () => {
    const guess = (await coach.suggestGuess(GUESS_IT, padded(9, oneDigitShort))) ?? '';
    expect(findContradiction(oneDigitShort, guess)).toBeNull();
  });

  it('spends the ninth guess on telling the most numbers apart', async () => {
    const rows = rowsFor('4836', '1234', '5678');
    const left = listSecrets(GUESS_IT).filter((secret) => !findContradiction(rows, secret));
    const answersTo = async (game: Row[]) => {
      const guess = (await coach.suggestGuess(GUESS_IT, game)) ?? '';
      return new Set(left.map((secret) => answerOf(scoreGuess(secret, guess)))).size;
    };
    expect(await answersTo(padded(8, rows))).toBeGreaterThan(await answersTo(rows));
  });
});

describe('guessing the player’s number', () => {
  it('names the number once only one is left', async () => {
    const move = await coach.nextMove(BAGELS, rowsFor('029', '092', '920', '021'));
    expect(move).toEqual({ kind: 'guess', guess: '029', possible: 1 });
  });

  it('stops once it is right', async () => {
    const rows = rowsFor('029', '123', '029');
    expect(await coach.nextMove(BAGELS, rows)).toEqual({ kind: 'solved' });
    expect(await coach.suggestGuess(BAGELS, rows)).toBeNull();
  });

  it('notices answers that cannot all be true, even when the last is a win', async () => {
    const rows = [...rowsFor('456', '123'), ...rowsFor('129', '129')];
    expect(await coach.nextMove(BAGELS, rows)).toEqual({ kind: 'impossible' });
  });
});

describe('reviewing a game', () => {
  it('shows how each guess narrowed the field, and when the answer was certain', async () => {
    const review = await coach.review(BAGELS, rowsFor('029', '376', '092', '290', '021', '029'));
    expect(review.rows.map(({ before, after }) => [before, after])).toEqual([
      [720, 210],
      [210, 3],
      [3, 2],
      [2, 1],
      [1, 1],
    ]);
    expect(review.certainAfter).toBe(3);
  });

  it('sets a wasted guess beside the coach’s', async () => {
    const { rows, certainAfter } = await coach.review(BAGELS, rowsFor('029', '376', '763'));
    // Among seven digits, the answers to any three of them fall into groups of these sizes.
    const sizes = [24, 72, 36, 36, 24, 12, 2, 3, 1];
    const coachExpected = sizes.reduce((sum, size) => sum + size * size, 0) / 210;
    expect(rows[1]).toEqual({
      before: 210,
      after: 210,
      expected: 210,
      coachGuess: '012',
      coachExpected,
    });
    expect(certainAfter).toBeNull();
  });

  it('names the best guess and one missed chance, and does not call a lucky win certain', async () => {
    const { best, missed, ending, certainAfter } = await coach.review(
      BAGELS,
      rowsFor('029', '376', '763', '092', '029'),
    );
    expect([best, missed, ending].map(t.text)).toEqual([
      'Your best guess was 092. It cut the possible numbers from 210 to 3.',
      'A missed chance: guess 2, 763. The answers had already shown that 3, 6 and 7 are out. 012 would probably have told you more.',
      'Luck helped at the end: your last guess was one of 3 possible numbers.',
    ]);
    expect(certainAfter).toBeNull();
  });

  it('says when the answer could have been had sooner', async () => {
    const { missed, ending } = await coach.review(
      BAGELS,
      rowsFor('029', '092', '290', '021', '345', '029'),
    );
    expect(t.text(missed)).toBe('A missed chance: after guess 3, only 029 was left.');
    expect(ending?.id).toBe('review.workedOut');
  });

  it('says which number was left when the player gave up, and why', async () => {
    const { missed, why } = await coach.review(BAGELS, rowsFor('309', '093', '930'));
    expect(t.text(missed)).toBe('A missed chance: after guess 2, only 309 was left.');
    expect(why.map(t.text).join(' ')).toMatch(/^Guess 1 got Pico Pico Pico.*(So \d goes .*){3}/);
  });

  it('never praises the guess that it faults', async () => {
    const random = seededRandom(1);
    let faulted = 0;
    for (let game = 0; game < 40; game++) {
      const rows = playSloppily(BAGELS, 3, random);
      const { best, missed } = await coach.review(BAGELS, rows);
      const [, guess] = /guess \d, (\d+)\./.exec(t.text(missed)) ?? [];
      if (!guess) continue;
      faulted++;
      expect(t.text(best)).not.toContain(`was ${guess}.`);
    }
    expect(faulted).toBeGreaterThan(10);
  });
});
