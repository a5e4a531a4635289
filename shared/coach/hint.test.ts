import { describe, expect, it } from 'vitest';
import type { Wording } from '../numbers/answers';
import { shapeOf } from '../numbers/rules';
import type { Row } from '../numbers/score';
import { t } from '../testing';
import { factsAbout, type Fact } from './fact';
import { findHint, type Hint } from './hint';
import { exampleOf, IDEAS } from './ideas';
import { NumberSpace } from './space';
import { rowsFor } from './trials';

const bagels = new NumberSpace(shapeOf({ game: 'bagels', digits: 3, allowZero: true }));
const guessIt = new NumberSpace(shapeOf({ game: 'guess-it', unique: false }));
const COUNTS: Wording = { game: 'guess-it', swapWords: false };
const WORDS: Wording = { game: 'bagels', swapWords: false };

const textOf = ({ pages }: Hint) => pages.map(({ sentence }) => t.text(sentence)).join('\n');
const first = (rows: Row[], known: Fact[] = [], wording = COUNTS, space = bagels) =>
  textOf(findHint(space, rows, known, wording));

/** What a player hears by asking for another, up to and including the last word. */
function hintsFor(space: NumberSpace, rows: Row[], wording = COUNTS): Hint[] {
  const hints: Hint[] = [];
  do
    hints.push(
      findHint(
        space,
        rows,
        hints.flatMap(({ facts }) => facts),
        wording,
      ),
    );
  while (hints.at(-1).facts.length > 0);
  return hints;
}

const allText = (space: NumberSpace, rows: Row[]) => hintsFor(space, rows).map(textOf).join('\n');

describe('a hint', () => {
  it('adds up rows that account for every digit', () => {
    expect(first(rowsFor('541', '123', '456'))).toBe(
      'Guess 1 has 1 digit right. Guess 2 has 2 digits right. They share no digit, so we can add them up. That makes all 3 digits of the number. So 0, 7, 8 and 9 are out.',
    );
  });

  it('compares rows that differ by one digit, and lights the two', () => {
    const hint = findHint(bagels, rowsFor('491', '123', '124'), [], COUNTS);
    expect(textOf(hint)).toContain(
      'guess 2 has 4 instead of 3. That change made one more right. So 4 is in, and 3 is out.',
    );
    expect(hint.pages[0].lit).toMatchObject([
      { row: 0, places: [2] },
      { row: 1, places: [2] },
    ]);
  });

  it('gives all the rows that scored nothing at once', () => {
    expect(first(rowsFor('029', '345', '136'))).toBe(
      'Guesses 1 and 2 have nothing right. So 1, 3, 4, 5 and 6 are out.',
    );
  });

  it('gives all the rows with nothing in place at once', () => {
    const said = allText(guessIt, rowsFor('1234', '2100', '5515', '7473')).match(
      /.*nothing in place/g,
    );
    expect(said).toEqual(['Guesses 1, 2 and 3 have nothing in place']);
  });

  it('begins with the Bagels, and not with a comparison that rests on it', () => {
    const space = new NumberSpace({ ...bagels.shape, length: 2, digits: '1234' });
    const hints = hintsFor(space, rowsFor('34', '21', '31'), WORDS).map(textOf);
    expect(hints[0]).toBe('Guess 1 got Bagels, so it has nothing right. So 1 and 2 are out.');
    expect(hints).toContain(
      'Guess 2 got Fermi, so it has 1 digit in place. We know that 1 is out. So 3 goes 1st.',
    );
  });

  it('follows the swapped meanings of Pico and Fermi', () => {
    expect(first(rowsFor('029', '914'), [], { ...WORDS, swapWords: true })).toMatch(
      /^Guess 1 got no Pico, so it has nothing in place\./,
    );
  });

  it('tells apart the two places of a repeated digit, in words and on the board', () => {
    const rows = rowsFor('1371', '8277', '8200', '1117');
    const known = [...factsAbout('absent', '820'), ...factsAbout('present', '17')];
    known.push({ kind: 'not-in-place', digit: '7', place: 3 });
    const hint = findHint(guessIt, [...rows, ...rowsFor('1371', '0007')], known, COUNTS);
    expect(textOf(hint)).toBe(
      'Guess 1 has 1 digit in place. We know that 2 and 8 are out, and 7 does not go 4th. So 7 goes 3rd.',
    );
    expect(hint.pages[0].lit).toEqual([{ row: 0, places: [0, 1, 2, 3], found: [2] }]);
  });

  it('gives no step for a row that the player has plainly understood, but cites it', () => {
    const said = allText(bagels, rowsFor('029', '345', '678', '021', '012', '190'));
    expect(said).not.toContain('nothing right');
    expect(said).not.toMatch(/We know that [^.]*[3-8]\b/);
  });

  it('gives that row before it says that nothing follows', () => {
    const hints = hintsFor(guessIt, rowsFor('2289', '1906', '7660', '9825'));
    expect(hints.map(({ kind }) => kind)).toEqual(['one-row', 'nothing-right', 'nothingNew']);
    expect(textOf(hints[1])).toBe('Guess 2 has nothing right. So 0, 6 and 7 are out.');
  });

  it('gives that row before a case', () => {
    const hints = hintsFor(guessIt, rowsFor('4427', '5801', '4763', '6323'));
    expect(hints.map(({ kind }) => kind).slice(0, 2)).toEqual(['nothing-right', 'case']);
  });

  it('does the subtraction that shows a digit to be in twice', () => {
    expect(first(rowsFor('9792', '9799'), [], COUNTS, guessIt)).toBe(
      'Guess 1 has 3 digits right. Digits other than 9 can give only 1 of the 3. The other 2 must be 9s. So 9 is in at least twice.',
    );
  });

  it('begins with that row for a player who has only tried new digits', () => {
    expect(first(rowsFor('801', '123', '456', '789'))).toBe(
      'Guess 2 has nothing right. So 4, 5 and 6 are out.',
    );
  });

  it('walks through a case when nothing simpler is left', () => {
    const { pages } = exampleOf('case', COUNTS);
    expect(pages.map(({ sentence }) => t.text(sentence))).toEqual([
      'Let’s try something, and see if it fits. What if 3 is out?',
      'Guess 3 has 2 digits right. In this try, 3 is out. Then 1 and 4 are in.',
      'Guess 2 has 1 digit right. In this try, 1 and 4 are in. But that makes 2 digits right, which is too many.',
      'We tried “3 is out”, and it did not fit. So 3 is in.',
    ]);
    expect(pages[2].lit).toEqual([{ row: 1, places: [0, 2], found: [] }]);
  });

  it('says why a digit is in only once', () => {
    expect(allText(guessIt, rowsFor('2455', '4444'))).toContain(
      'The guess has 4 in 4 places, so one more 4 in the number would have counted too. So 4 is in only once.',
    );
  });

  it('says “also” of a digit’s second place', () => {
    const rows = rowsFor('3922', '0578', '3984', '9924', '4964', '6112', '6049');
    expect(allText(guessIt, rows)).toMatch(/So 2 goes 3rd\.\n.*So 2 also goes 4th\./);
  });

  it('names the one digit that is left over as a digit', () => {
    const space = new NumberSpace({ ...bagels.shape, digits: '1234567' });
    expect(allText(space, rowsFor('632', '734', '165'))).toContain(
      'The rest must come from the only other digit, which is 2.',
    );
  });

  it('says how many times a digit is in', () => {
    expect(allText(guessIt, rowsFor('8818', '8888'))).toMatch(
      /So 8 is in at least 3 times\.\n.*So 8 is in only 3 times\./,
    );
  });

  it('passes over what is in the notes', () => {
    expect(first(rowsFor('029', '376'), factsAbout('absent', '37'))).toBe(
      'Guess 1 has nothing right. So 6 is out.',
    );
  });

  it('builds nothing on a note that the rows do not prove', () => {
    expect(first(rowsFor('029', '914'), factsAbout('absent', '14'))).toBe(
      first(rowsFor('029', '914')),
    );
  });
});

describe('with nothing to point out', () => {
  it.each([
    ['noGuesses', []],
    ['nothingNew', rowsFor('029', '925')],
    ['impossible', [...rowsFor('029', '012'), ...rowsFor('345', '012')]],
  ])('the hint is %s', (kind, rows) => {
    expect(findHint(bagels, rows, [], COUNTS)).toMatchObject({ kind, facts: [] });
  });

  it('asking again and again ends on the whole number', () => {
    expect(hintsFor(bagels, rowsFor('029', '092', '290', '021')).at(-1).kind).toBe('allKnown');
  });
});

it.each(IDEAS)('the example of %s is explained in a few pages', (idea) => {
  expect([1, 2, 3, 4]).toContain(exampleOf(idea, COUNTS).pages.length);
});
