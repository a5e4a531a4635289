import { describe, expect, it } from 'vitest';
import { shapeOf } from '../numbers/rules';
import type { Row } from '../numbers/score';
import { t } from '../testing';
import type { Fact } from './fact';
import { findHint, type Hint } from './hint';
import { NumberSpace } from './space';
import { rowsFor } from './trials';
import { NO_FACT } from './wording';

const bagels = new NumberSpace(shapeOf({ game: 'bagels', digits: 3, allowZero: true }));
const guessIt = new NumberSpace(shapeOf({ game: 'guess-it', unique: false }));

const first = (rows: Row[], known: Fact[] = [], space = bagels) =>
  t.text(findHint(space, rows, known).sentence);

/** What a player hears by asking for another, up to and including the last word. */
function hintsFor(space: NumberSpace, rows: Row[]): Hint[] {
  const hints: Hint[] = [];
  do
    hints.push(
      findHint(
        space,
        rows,
        hints.flatMap(({ facts }) => facts),
      ),
    );
  while (hints.at(-1).facts.length > 0);
  return hints;
}

const sentences = (space: NumberSpace, rows: Row[]) =>
  hintsFor(space, rows).map(({ sentence }) => t.text(sentence));

describe('a hint', () => {
  it('adds up rows that account for every digit', () => {
    const hint = findHint(bagels, rowsFor('541', '123', '456'), []);
    expect(t.text(hint.sentence)).toBe(
      'Guesses 1 and 2 hold all 3 digits between them. So 7, 8, 9 and 0 are out.',
    );
    expect(hint).toMatchObject({ kind: 'accounted', rows: [0, 1] });
  });

  it('compares rows that differ by one digit, and lights the two', () => {
    const hint = findHint(bagels, rowsFor('491', '123', '124'), []);
    expect(t.text(hint.sentence)).toBe(
      'Guesses 1 and 2 share all their digits but one, and guess 2 has one more right. So 4 is in, and 3 is out.',
    );
    expect(hint.digits).toEqual(['4', '3']);
  });

  it('gives all the rows that scored nothing at once', () => {
    expect(first(rowsFor('029', '345', '136'))).toBe(
      'Nothing in guesses 1 and 2 is right. So 3, 4, 5, 1 and 6 are out.',
    );
  });

  it('does not repeat a row that the player has plainly understood', () => {
    expect(sentences(bagels, rowsFor('029', '345', '921', '692')).join()).not.toMatch(
      /Nothing in guess(es)? 1 (is|and)/,
    );
  });

  it('begins with that row for a player who has only tried new digits', () => {
    expect(first(rowsFor('801', '123', '456', '789'))).toBe(
      'Nothing in guess 2 is right. So 4, 5 and 6 are out.',
    );
  });

  it('lights every digit that its reason names', () => {
    const rows = rowsFor('029', '519', '127', '908', '024');
    for (const { sentence, digits } of hintsFor(bagels, rows)) {
      const named = /and (\d(?:(?:, | and )\d)*) (?:cannot go|is out|are out)/.exec(
        t.text(sentence),
      );
      expect(digits).toEqual(expect.arrayContaining(named?.[1].match(/\d/g) ?? []));
    }
  });

  it('finds the only place left', () => {
    expect(sentences(bagels, rowsFor('029', '290', '102')).join('\n')).toMatch(
      /\d is in, and only one place is left for it\. So \d goes/,
    );
  });

  it('tries a case when nothing simpler is left', () => {
    expect(sentences(guessIt, rowsFor('5544', '4321', '4461', '5443')).join('\n')).toContain(
      'Try “1 is in”: guess 1 then says “4 and 3 are out”, and guess 3 would have too few right. So 1 is out.',
    );
  });

  it('sees that a digit repeats', () => {
    expect(sentences(guessIt, rowsFor('8818', '8888')).join('\n')).toContain(
      'So 8 is in more than once.',
    );
  });

  it('passes over what is in the notes', () => {
    const known = [...'37'].map((digit): Fact => ({ kind: 'absent', digit }));
    expect(first(rowsFor('029', '376'), known)).toBe('Nothing in guess 1 is right. So 6 is out.');
  });

  it('builds nothing on a note that the rows do not prove', () => {
    const lucky = [...'14'].map((digit): Fact => ({ kind: 'absent', digit }));
    expect(first(rowsFor('029', '914'), lucky)).toBe(first(rowsFor('029', '914')));
  });
});

describe('with nothing to point out', () => {
  it.each([
    [NO_FACT.noGuesses, []],
    [NO_FACT.nothingNew, rowsFor('029', '925')],
    [NO_FACT.impossible, [...rowsFor('029', '012'), ...rowsFor('345', '012')]],
  ])('the hint is %j', (sentence, rows) => {
    expect(findHint(bagels, rows, [])).toMatchObject({ facts: [], rows: [], sentence });
  });

  it('asking again and again ends on the whole number', () => {
    expect(sentences(bagels, rowsFor('029', '092', '290', '021')).at(-1)).toBe(
      t.text(NO_FACT.allKnown),
    );
  });
});
