import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { message } from '../messages/message';
import { ALL_RULES, rulesName, shapeOf, type NumberRules } from '../numbers/rules';
import type { Row } from '../numbers/score';
import { seededRandom } from '../random';
import { t } from '../testing';
import { findWrongAnswers } from './check';
import type { Fact } from './fact';
import { findFact, type FactHint } from './hint';
import { NumberSpace } from './space';
import { listSecrets, playSloppily, rowsFor } from './trials';
import { NO_FACT } from './wording';

const bagels = new NumberSpace({ game: 'bagels', digits: 3, allowZero: true });
const guessIt = new NumberSpace({ game: 'guess-it', unique: false });

/** The hints that a player gets by asking again and again, up to and including the last word. */
function askRepeatedly(space: NumberSpace, rows: Row[], most = 100): FactHint[] {
  const hints: FactHint[] = [];
  do {
    const known = hints.flatMap(({ fact }) => fact ?? []);
    hints.push(findFact(space, rows, known));
  } while (hints.at(-1)?.fact && hints.length < most);
  return hints;
}

function sentences(space: NumberSpace, rows: Row[]): string[] {
  return askRepeatedly(space, rows).map(({ sentence }) => t.text(sentence));
}

describe('choosing a fact', () => {
  it('gives the fact as data, as rows and in words', () => {
    expect(findFact(bagels, rowsFor('029', '123', '456', '478'), [])).toEqual({
      fact: { kind: 'absent', digit: '4' },
      rows: [2],
      sentence: message('hint.absent', { guesses: ['3'], rows: 1, digit: '4' }),
    });
  });

  it('would rather speak of a digit that the rows show', () => {
    expect(t.text(findFact(bagels, rowsFor('029', '145', '092'), []).sentence)).toBe(
      'There is a 0 somewhere: look at guess 2.',
    );
  });

  it('joins rows when no single one will do', () => {
    expect(sentences(bagels, rowsFor('029', '345', '678', '324'))).toContain(
      'The second digit is 2: look at guesses 1 and 3.',
    );
  });

  it('says where a digit is not, when that is all there is', () => {
    expect(t.text(findFact(bagels, rowsFor('029', '914'), []).sentence)).toBe(
      'The first digit is not 9: look at guess 1.',
    );
  });

  it('speaks of digits that are present or repeated', () => {
    expect(sentences(guessIt, rowsFor('8818', '8888'))).toEqual([
      'There is an 8 somewhere: look at guess 1.',
      'There is more than one 8: look at guess 1.',
      t.text(NO_FACT.nothingNew),
    ]);
  });

  it('speaks of a group of digits when none is certain alone', () => {
    expect(sentences(bagels, rowsFor('029', '820'))).toEqual([
      'Exactly two of 0, 2 and 8 are in the number: look at guess 1.',
      t.text(NO_FACT.nothingNew),
    ]);
  });

  it('skips what the player knows, and what that makes obvious', () => {
    const known: Fact[] = [{ kind: 'absent', digit: '3' }];
    const hint = findFact(bagels, rowsFor('029', '376'), known);
    expect(hint.fact).toEqual({ kind: 'absent', digit: '6' });
    expect(sentences(bagels, rowsFor('029', '376'))).toHaveLength(4);
  });

  it('is not silenced by a wrong note', () => {
    const wrong: Fact[] = [{ kind: 'absent', digit: '9' }];
    const { fact } = findFact(bagels, rowsFor('029', '914'), wrong);
    expect(fact).toEqual({ kind: 'not-in-place', digit: '9', place: 0 });
  });

  it('says so when every digit is known', () => {
    expect(sentences(bagels, rowsFor('029', '092', '920', '021')).at(-1)).toBe(
      t.text(NO_FACT.allKnown),
    );
  });

  it('encourages a first guess', () => {
    expect(findFact(bagels, [], [])).toEqual({ fact: null, rows: [], sentence: NO_FACT.noGuesses });
  });

  it('claims nothing from answers that disagree', () => {
    const rows = [...rowsFor('029', '123'), ...rowsFor('456', '123')];
    expect(t.text(findFact(bagels, rows, []).sentence)).toBe(t.text(NO_FACT.impossible));
  });
});

/** Written apart from the coach's own reading of a fact, so that the two check each other. */
function holds(fact: Fact, secret: string): boolean {
  const copies = (digit: string) => secret.split(digit).length - 1;
  if (fact.kind === 'some-of') return [...fact.digits].filter(copies).length === fact.count;
  if ('place' in fact) {
    return (secret.charAt(fact.place) === fact.digit) === (fact.kind === 'in-place');
  }
  if (fact.kind === 'absent') return copies(fact.digit) === 0;
  return copies(fact.digit) >= (fact.kind === 'repeated' ? 2 : 1);
}

/** Every choice of `size` rows out of `count`, as one bit for each row. */
function choices(count: number, size: number): number[] {
  if (size === 0) return [0];
  if (size > count) return [];
  const withLast = choices(count - 1, size - 1).map((rows) => rows | (1 << (count - 1)));
  return [...withLast, ...choices(count - 1, size)];
}

function expectShortestProofs(rules: NumberRules, secrets: string[], rows: Row[]): void {
  const objections = secrets.map((secret) =>
    findWrongAnswers(rows, secret).reduce((bits, { row }) => bits | (1 << row), 0),
  );
  for (const { fact, rows: cited } of askRepeatedly(new NumberSpace(rules), rows, 8)) {
    if (!fact) continue;
    const toRuleOut = objections.filter((_, index) => !holds(fact, secrets[index] ?? ''));
    const proves = (chosen: number) => toRuleOut.every((bits) => bits & chosen);
    expect(proves(cited.reduce((bits, row) => bits | (1 << row), 0))).toBe(true);
    expect(choices(rows.length, cited.length - 1).filter(proves)).toEqual([]);
  }
}

it.each(ALL_RULES.map((rules) => [rulesName(rules), rules] as const))(
  'states facts in %s that follow from the rows it cites, and from no fewer',
  (_, rules) => {
    const secrets = listSecrets(rules);
    const lengths = fc.integer({ min: 1, max: shapeOf(rules).length < 4 ? 30 : 10 });
    const property = fc.property(lengths, fc.nat(), (length, seed) =>
      expectShortestProofs(rules, secrets, playSloppily(rules, length, seededRandom(seed))),
    );
    fc.assert(property, { numRuns: Math.min(25, Math.ceil(30_000 / secrets.length) + 1) });
  },
);
