import fc from 'fast-check';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { seededRandom } from '../../base/random';
import { ALL_RULES, rulesName, type NumberRules } from '../../numbers/rules';
import { problemOf, valueOf } from '../../testing';
import { codeOf, dailyPuzzle, randomPuzzle, readCode, secretOf } from './puzzle';

const anyPuzzle = fc
  .tuple(
    fc.constantFrom(...ALL_RULES),
    fc.double({ min: 0, max: 1, maxExcluded: true, noNaN: true }),
  )
  .map(([rules, dice]) => randomPuzzle(rules, () => dice));
const symbolsOf = (code: string) => [...code.replace('-', '')];

describe('a code', () => {
  // Families keep and share these, so no release may change a row.
  it.each([
    ['NQZ-R2K', 'bagels-2-nozero', '65'],
    ['WGZ-J5X', 'bagels-2-zero', '52'],
    ['48Z-B8C', 'bagels-3-nozero', '345'],
    ['C1Z-4CQ', 'bagels-3-zero', '901'],
    ['MSX-XFQ', 'bagels-4-nozero', '9472'],
    ['VJX-QJ2', 'bagels-4-zero', '5327'],
    ['3BX-HNH', 'bagels-5-nozero', '83746'],
    ['B3X-9RV', 'bagels-5-zero', '03421'],
    ['KVW-3V2', 'guess-it-unique', '7052'],
    ['TMW-WX6', 'guess-it-repeats', '7899'],
  ])('%s always means %s with secret %s', (code, settings, secret) => {
    const puzzle = valueOf(readCode(code));
    expect([codeOf(puzzle), rulesName(puzzle.rules), secretOf(puzzle)]).toEqual([
      code,
      settings,
      secret,
    ]);
  });

  it('leads back to its puzzle', () => {
    fc.assert(
      fc.property(anyPuzzle, (puzzle) => {
        expect(valueOf(readCode(codeOf(puzzle)))).toEqual(puzzle);
      }),
    );
  });

  it.each(['c1z4cq', ' C1Z 4CQ\n', 'CIZ-4CQ', 'clz-4cq', 'C1Z–4CQ', 'Ｃ１Ｚ－４ＣＱ'])(
    'can be typed as %j',
    (typed) => {
      expect(codeOf(valueOf(readCode(typed)))).toBe('C1Z-4CQ');
    },
  );

  it('takes the letter O for a zero', () => {
    expect(codeOf(valueOf(readCode('ooo-oo1')))).toBe('000-001');
  });

  it('catches any one wrong symbol and any two swapped', () => {
    fc.assert(
      fc.property(anyPuzzle, (puzzle) => {
        const code = symbolsOf(codeOf(puzzle));
        const typos = code.flatMap((symbol, place) => [
          ...[...'0123456789ABCDEFGHJKMNPQRSTUVWXYZ?'].map((wrong) => code.with(place, wrong)),
          ...code.map((other, there) => code.with(place, other).with(there, symbol)),
        ]);
        const accepted = typos.map((typo) => typo.join('')).filter((typo) => readCode(typo).ok);
        expect(new Set(accepted)).toEqual(new Set([code.join('')]));
      }),
    );
  });

  it.each([
    ['C1Z-4C', /six .* has 5/],
    ['C1Z-4CQQ', /six .* has 7/],
    ['C1Z-4CR', /“C1Z-4CR” is not a puzzle code/],
  ])('says what is wrong with %s', (typed, problem) => {
    expect(problemOf(readCode(typed))).toMatch(problem);
  });

  it('is refused when it is for settings that do not exist', () => {
    expect(valueOf(readCode('900-00N')).rules).toEqual({ game: 'guess-it', unique: false });
    expect(problemOf(readCode('B00-00Q'))).toMatch(/not a puzzle code/);
  });
});

it('gives all 90 secrets of two digits about equally often', () => {
  const rules: NumberRules = { game: 'bagels', digits: 2, allowZero: true };
  const random = seededRandom(1);
  const secrets = Array.from({ length: 36_000 }, () => secretOf(randomPuzzle(rules, random)));
  const counts = [...new Set(secrets)].map(
    (one) => secrets.filter((other) => other === one).length,
  );
  expect(counts).toHaveLength(90);
  expect(Math.min(...counts)).toBeGreaterThan(330);
  expect(Math.max(...counts)).toBeLessThan(470);
});

describe('the puzzle of the day', () => {
  // Two computers must agree on these, whichever release each one runs.
  it.each([
    ['bagels', '2027-01-01', '09H-F6H', '394'],
    ['guess-it', '2027-01-01', '69H-F6X', '3350'],
    ['bagels', '2028-02-29', 'K46-CKV', '631'],
    ['guess-it', '2040-12-31', 'C39-8GM', '3716'],
  ] as const)('of %s on %s is %s with secret %s', (game, day, code, secret) => {
    for (const time of ['00:00:00', '23:59:59']) {
      const puzzle = dailyPuzzle(game, new Date(`${day}T${time}`));
      expect([codeOf(puzzle), secretOf(puzzle)]).toEqual([code, secret]);
    }
  });

  it.each(['Pacific/Auckland', 'America/Los_Angeles'])('changes at midnight in %s', (zone) => {
    vi.stubEnv('TZ', zone);
    onTestFinished(() => void vi.unstubAllEnvs());
    const [early, late, next] = ['2027-03-14T00:00', '2027-03-14T23:59', '2027-03-15T00:00'].map(
      (time) => dailyPuzzle('bagels', new Date(time)),
    );
    expect(late).toEqual(early);
    expect(next).not.toEqual(late);
  });

  it('never comes round again in a lifetime, so it is never taken for a replay', () => {
    const days = Array.from({ length: 36_500 }, (_, day) => new Date(2026, 0, 1 + day));
    expect(new Set(days.map((day) => dailyPuzzle('bagels', day).seed)).size).toBe(36_500);
  });
});
