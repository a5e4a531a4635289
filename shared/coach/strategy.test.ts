import { describe, expect, it } from 'vitest';
import { shapeOf } from '../numbers/rules';
import { answerOf, NumberSpace } from './space';
import { decodeStrategy, encodeStrategy, followStrategy, type Strategy } from './strategy';

const space = new NumberSpace(shapeOf({ game: 'bagels', digits: 3, allowZero: true }));
const PICO = { right: 1, inPlace: 0 };
const FERMI = { right: 1, inPlace: 1 };

function step(guess: string, afterPico?: Strategy): Strategy {
  return { guess: space.pack(guess), replies: new Map(afterPico && [[answerOf(PICO), afterPico]]) };
}

const strategy = step('012', step('134', step('950')));
const picos = (...guesses: string[]) => guesses.map((guess) => ({ guess, score: PICO }));

describe('a strategy file', () => {
  const bytes = encodeStrategy(space, strategy);

  it('reads back as it was written', () => {
    expect(decodeStrategy(space, bytes)).toEqual(strategy);
  });

  it.each([
    ['is empty', new Uint8Array()],
    ['has no opening', bytes.slice(0, 4)],
    ['is of another version', bytes.with(3, 2)],
    ['ends within a record', bytes.slice(0, -1)],
    ['skips a level', bytes.with(8, 2)],
    ['has two openings', bytes.with(8, 0)],
    ['names a guess that does not exist', bytes.with(7, 255)],
  ])('is refused when it %s', (_, damaged) => {
    expect(decodeStrategy(space, damaged)).toBeNull();
  });
});

describe('following a strategy', () => {
  it('goes down the branch of each answer', () => {
    expect(followStrategy(space, strategy, [])).toBe('012');
    expect(followStrategy(space, strategy, picos('012', '134'))).toBe('950');
  });

  it('renames digits to match the player’s opening', () => {
    expect(followStrategy(space, strategy, picos('789'))).toBe('801');
  });

  it('reorders places to match the player’s second guess', () => {
    expect(followStrategy(space, strategy, picos('012', '431'))).toBe('259');
  });

  it('ends when a guess fits no relabelling', () => {
    expect(followStrategy(space, strategy, picos('012', '345'))).toBeNull();
  });

  it('ends at an answer that has no branch', () => {
    expect(followStrategy(space, strategy, [{ guess: '012', score: FERMI }])).toBeNull();
  });
});
