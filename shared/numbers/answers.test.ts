import { expect, it } from 'vitest';
import { seededRandom } from '../base/random';
import { gameSetByPerson } from '../games/numbers/game';
import { statusMessage } from '../games/numbers/status';
import { t } from '../testing';
import { answerMessage, rowMessage, type Wording } from './answers';
import { CLASSIC_RULES } from './rules';
import { scoreGuess } from './score';

const BAGELS: Wording = { game: 'bagels', swapWords: false };
const GUESS_IT: Wording = { game: 'guess-it', swapWords: false };

function status(wording: Wording, secret: string, guesses: string[]): string {
  const game = gameSetByPerson(CLASSIC_RULES[wording.game], secret, seededRandom(1));
  return t.text(statusMessage({ ...game, guesses }, wording));
}

it.each([
  ['376', 'Bagels', 'Bagels'],
  ['914', 'Pico', 'Fermi'],
  ['820', 'Fermi Pico', 'Fermi Pico'],
  ['092', 'Fermi Pico Pico', 'Fermi Fermi Pico'],
  ['209', 'Fermi Pico Pico', 'Fermi Fermi Pico'],
  ['029', 'Fermi Fermi Fermi', 'Pico Pico Pico'],
])('with secret 029, answers %s with %s, or %s when swapped', (guess, usual, swapped) => {
  const score = scoreGuess('029', guess);
  expect(t.text(answerMessage(score, BAGELS))).toBe(usual);
  expect(t.text(answerMessage(score, { ...BAGELS, swapWords: true }))).toBe(swapped);
});

it('reads a row as the guess and then its answer', () => {
  const row = { guess: '1243', score: { right: 4, inPlace: 2 } };
  expect(t.text(rowMessage(row, GUESS_IT))).toBe('1243: 4 right, 2 in place');
});

it('says what to guess before the first move', () => {
  expect(status(GUESS_IT, '1234', [])).toBe('Guess my 4 digits. They may repeat.');
  expect(status(BAGELS, '029', [])).toBe('Guess my 3 digits. They are all different.');
});

it('counts down the guesses only where there is a limit', () => {
  expect(status(GUESS_IT, '1234', Array(9).fill('5678'))).toBe(
    '5678: 0 right, 0 in place. 1 guess left.',
  );
  expect(status(BAGELS, '029', ['820'])).toBe('820: Fermi Pico.');
});

it('shows the secret after a win or a loss', () => {
  expect(status(BAGELS, '029', ['820', '029'])).toMatch(/2 guesses.*029/);
  expect(status(GUESS_IT, '1234', Array(10).fill('5678'))).toMatch(/^Good try.*1234/);
});
