import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { seededRandom } from '../random';
import { frozen, problemOf, roundAfter, valueOf } from '../testing';
import {
  guessLetter,
  guessWord,
  missCount,
  roundOutcome,
  roundText,
  showLetter,
  spelledOut,
} from './round';

const TEN_MISSES = 'BDEFGHIJKL';

describe('a right letter', () => {
  it('shows everywhere it occurs, and costs nothing', () => {
    const round = roundAfter('banana', 'A');
    expect(spelledOut(round)).toBe('blank, A, blank, A, blank, A');
    expect(missCount(round)).toBe(0);
  });

  it('does nothing the second time', () => {
    expect(guessLetter(roundAfter('cat', 'A'), 'A', false)).toBeNull();
  });

  it('shows its accented forms too', () => {
    expect(spelledOut(roundAfter('élève', 'E'))).toBe('É, blank, È, blank, E');
  });
});

describe('a wrong letter', () => {
  it('is a miss, and so is typing it again', () => {
    expect(guessLetter(roundAfter('cat', ''), 'Z', false)?.result).toBe('miss');
    expect(guessLetter(roundAfter('cat', 'Z'), 'Z', false)?.result).toBe('repeat');
    expect(roundAfter('cat', 'ZQZ').missed).toEqual(['Z', 'Q', 'Z']);
  });

  it('is a miss only once when repeats are forgiven', () => {
    expect(roundAfter('cat', 'ZQZ', true).missed).toEqual(['Z', 'Q']);
  });

  it('loses the word on the eleventh miss, and shows it', () => {
    expect(roundOutcome(roundAfter('cat', TEN_MISSES))).toBe('playing');
    const lost = roundAfter('cat', `${TEN_MISSES}M`);
    expect(roundOutcome(lost)).toBe('lost');
    expect(spelledOut(lost)).toBe('C, A, T');
  });
});

it.each(['7', '-', ' ', 'Ж', 'Dead', 'AB', ''])('takes "%s" as no guess at all', (key) => {
  expect(guessLetter(roundAfter('cat', ''), key, false)).toBeNull();
});

it('shows all but the letters from the start', () => {
  expect(spelledOut(roundAfter("a-1 o'", ''))).toBe("blank, -, 1, space, blank, '");
});

it.each([
  ['won', 'CAT'],
  ['lost', `${TEN_MISSES}M`],
])('takes no move once the word is %s', (_, keys) => {
  const round = roundAfter('cat', keys);
  expect(guessLetter(round, 'Z', false)).toBeNull();
  expect(guessWord(round, 'cat').ok).toBe(false);
  expect(showLetter(round, seededRandom(1)).ok).toBe(false);
});

it.each(['Straße', 'niño', 'ёжик', 'λόγος', 'ılık', "rock 'n' roll"])(
  'can win %s from the keyboard on screen',
  (word) => {
    let round = roundAfter(word, '');
    for (const key of round.drawn.alphabet.keys) {
      const move = guessLetter(round, key, false);
      if (move?.result === 'hit') round = move.round;
    }
    expect(roundOutcome(round)).toBe('won');
  },
);

it('ends every word as a simple count of letters would', () => {
  const anyKeys = fc.array(fc.constantFrom(...'ABCDEFG'), { maxLength: 25, size: 'max' });
  fc.assert(
    fc.property(fc.stringMatching(/^[A-E]{1,6}$/), anyKeys, fc.boolean(), (word, keys, forgive) => {
      const tried: string[] = [];
      let round = roundAfter(word, '');
      for (const key of keys) {
        round = guessLetter(frozen(round), key, forgive)?.round ?? round;
        tried.push(key);
        const wrong = tried.filter((letter) => !word.includes(letter));
        const misses = forgive ? new Set(wrong).size : wrong.length;
        const isFound = [...word].every((letter) => tried.includes(letter));
        expect(missCount(round)).toBe(misses);
        expect(roundOutcome(round)).toBe(isFound ? 'won' : misses === 11 ? 'lost' : 'playing');
        if (isFound || misses === 11) return;
      }
    }),
    { numRuns: 300 },
  );
});

describe('a try at the whole word', () => {
  it('wins, whatever the case, accents and spacing', () => {
    const { round } = valueOf(guessWord(roundAfter('crème brûlée', 'C'), ' CremeBrulee '));
    expect([roundOutcome(round), missCount(round)]).toEqual(['won', 0]);
  });

  it('is one miss when wrong, and shows nothing', () => {
    const { round } = valueOf(guessWord(roundAfter('cat', ''), 'cats'));
    expect([spelledOut(round), missCount(round)]).toEqual(['blank, blank, blank', 1]);
  });

  it('costs nothing when no word is typed', () => {
    expect(problemOf(guessWord(roundAfter('cat', ''), ' ? '))).toMatch(/Type the word/);
  });
});

describe('showing a letter', () => {
  it('gives a hidden one for one miss, and marks the word as helped', () => {
    const { round } = valueOf(showLetter(roundAfter('cat', 'C'), () => 0));
    expect([spelledOut(round), missCount(round), round.helped]).toEqual(['C, A, blank', 1, true]);
  });

  it('never gives the last letter, however many tiles it has', () => {
    expect(problemOf(showLetter(roundAfter('banana', 'BN'), () => 0))).toMatch(
      /one letter is left/,
    );
  });

  it('never spends the last miss', () => {
    expect(showLetter(roundAfter('cat', TEN_MISSES.slice(1)), () => 0).ok).toBe(true);
    expect(problemOf(showLetter(roundAfter('cat', TEN_MISSES), () => 0))).toMatch(/none to spare/);
  });
});

it.each([
  ['', '7', 'Find the 6 letters.'],
  ['', 'N', 'Yes, there is one N.'],
  ['', 'O', 'Yes, O is there 3 times.'],
  ['', 'Z', 'There is no Z. 10 misses left.'],
  ['ZZZZZZZZZ', 'Z', 'You have tried Z already. 1 miss left.'],
  ['ZZZZZZZZZZ', 'Z', 'Good try! The word was NOT-TOO.'],
  ['NO', 'T', 'Solved! The word was NOT-TOO.'],
])('after "%s" and then %s, says: %s', (keys, key, text) => {
  const before = roundAfter('not-too', keys);
  const move = guessLetter(before, key, false) ?? undefined;
  expect(roundText(move?.round ?? before, move)).toBe(text);
});

it.each(['Oh no!', 'Oh no?', 'Oh no.'])('adds no second stop after "%s"', (phrase) => {
  expect(roundText(roundAfter(phrase, 'OHN'), undefined)).toBe(
    `Solved! The word was ${phrase.toUpperCase()}`,
  );
});
