import { expect, it } from 'vitest';
import { seededRandom } from '../../base/random';
import { ALL_RULES, CLASSIC_RULES } from '../../numbers/rules';
import { problemOf, valueOf } from '../../testing';
import { gameSetByPerson, giveUp, makeGuess, outcomeOf, randomGame, rowsOf } from './game';
import { readCode, secretOf } from './puzzle';
import type { NumberGame } from './state';

const random = seededRandom(1);
const guessIt = gameSetByPerson(CLASSIC_RULES['guess-it'], '1234', random);
const bagels = gameSetByPerson(CLASSIC_RULES.bagels, '029', random);
const NINE_WRONG = Array<string>(9).fill('1243');

function after(start: NumberGame, ...guesses: string[]): NumberGame {
  return guesses.reduce((game, guess) => valueOf(makeGuess(game, guess)), start);
}

it('keeps each guess with its answer, in order', () => {
  expect(rowsOf(after(bagels, '3 7 6', '820'))).toEqual([
    { guess: '376', score: { right: 0, inPlace: 0 } },
    { guess: '820', score: { right: 2, inPlace: 1 } },
  ]);
});

it('clears the entry for the next guess', () => {
  expect(after({ ...bagels, draft: '820' }, '820').draft).toBe('');
});

it('refuses an incomplete guess', () => {
  expect(problemOf(makeGuess(guessIt, '123'))).toMatch(/needs 4 digits/);
});

it('loses You Guess It on the tenth wrong guess and no sooner', () => {
  expect(outcomeOf(after(guessIt, ...NINE_WRONG))).toBe('playing');
  expect(outcomeOf(after(guessIt, ...NINE_WRONG, '1243'))).toBe('lost');
});

it('wins on the right guess, the tenth included', () => {
  expect(outcomeOf(after(guessIt, '1234'))).toBe('won');
  expect(outcomeOf(after(guessIt, ...NINE_WRONG, '1234'))).toBe('won');
});

it('sets no limit on guesses in Bagels', () => {
  expect(outcomeOf(after(bagels, ...Array<string>(200).fill('092'), '029'))).toBe('won');
});

it('loses by giving up, unless the game is over already', () => {
  expect(outcomeOf(giveUp(bagels))).toBe('lost');
  expect(giveUp(after(bagels, '029')).gaveUp).toBe(false);
});

it.each([
  ['a win', after(guessIt, '1234')],
  ['a loss', after(guessIt, ...NINE_WRONG, '1243')],
  ['giving up', giveUp(guessIt)],
])('takes no guess after %s', (_, game) => {
  expect(problemOf(makeGuess(game, '1234'))).toMatch(/over/);
});

it('gives every random game a code that leads to its secret and settings', () => {
  for (const rules of ALL_RULES) {
    const game = randomGame(rules, random);
    const puzzle = valueOf(readCode(game.code ?? ''));
    expect([puzzle.rules, secretOf(puzzle)]).toEqual([rules, game.secret]);
  }
});
