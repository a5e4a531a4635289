import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { seededRandom } from '../base/random';
import { drawn, frozen, problemOf, t, valueOf, wordAfter } from '../testing';
import { spelledOut, wordMessage } from './word-news';
import {
  beginWord,
  guessLetter,
  guessWord,
  missCount,
  showLetter,
  wordOutcome,
  type Move,
  type WordPlay,
} from './word-play';

const spelled = (play: WordPlay) => spelledOut(play).map(t.text).join(', ');
const said = (play: WordPlay, move?: Move) => t.text(wordMessage(play, move));

const TEN_MISSES = 'BDEFGHIJKL';

describe('a right letter', () => {
  it('shows everywhere it occurs, and costs nothing', () => {
    const play = wordAfter('banana', 'A');
    expect(spelled(play)).toBe('blank, A, blank, A, blank, A');
    expect(missCount(play)).toBe(0);
  });

  it('does nothing the second time', () => {
    expect(guessLetter(wordAfter('cat', 'A'), 'A', false)).toBeNull();
  });

  it('shows its accented forms too', () => {
    expect(spelled(wordAfter('élève', 'E'))).toBe('É, blank, È, blank, E');
  });
});

describe('a wrong letter', () => {
  it('is a miss, and so is typing it again', () => {
    expect(guessLetter(wordAfter('cat', ''), 'Z', false)?.result).toBe('miss');
    expect(guessLetter(wordAfter('cat', 'Z'), 'Z', false)?.result).toBe('repeat');
    expect(wordAfter('cat', 'ZQZ').missed).toEqual(['Z', 'Q', 'Z']);
  });

  it('is a miss only once when repeats are forgiven', () => {
    expect(wordAfter('cat', 'ZQZ', true).missed).toEqual(['Z', 'Q']);
  });

  it('loses the word on the eleventh miss, and shows it', () => {
    expect(wordOutcome(wordAfter('cat', TEN_MISSES))).toBe('playing');
    const lost = wordAfter('cat', `${TEN_MISSES}M`);
    expect(wordOutcome(lost)).toBe('lost');
    expect(spelled(lost)).toBe('C, A, T');
  });
});

it.each(['7', '-', ' ', 'Ж', 'Dead', 'AB', ''])('takes "%s" as no guess at all', (key) => {
  expect(guessLetter(wordAfter('cat', ''), key, false)).toBeNull();
});

it('shows all but the letters from the start', () => {
  expect(spelled(wordAfter("a-1 o'", ''))).toBe("blank, -, 1, space, blank, '");
});

it.each([
  ['won', 'CAT'],
  ['lost', `${TEN_MISSES}M`],
])('takes no move once the word is %s', (_, keys) => {
  const play = wordAfter('cat', keys);
  expect(guessLetter(play, 'Z', false)).toBeNull();
  expect(guessWord(play, 'cat').ok).toBe(false);
  expect(showLetter(play, seededRandom(1)).ok).toBe(false);
});

it.each(['Straße', 'niño', 'ёжик', 'λόγος', 'ılık', "rock 'n' roll"])(
  'can win %s from the keyboard on screen',
  (word) => {
    let play = wordAfter(word, '');
    for (const key of play.drawn.alphabet.keys) {
      const move = guessLetter(play, key, false);
      if (move?.result === 'hit') play = move.word;
    }
    expect(wordOutcome(play)).toBe('won');
  },
);

it('ends every word as a simple count of letters would', () => {
  const anyKeys = fc.array(fc.constantFrom(...'ABCDEFG'), { maxLength: 25, size: 'max' });
  fc.assert(
    fc.property(fc.stringMatching(/^[A-E]{1,6}$/), anyKeys, fc.boolean(), (word, keys, forgive) => {
      const tried: string[] = [];
      let play = wordAfter(word, '');
      for (const key of keys) {
        play = guessLetter(frozen(play), key, forgive)?.word ?? play;
        tried.push(key);
        const wrong = tried.filter((letter) => !word.includes(letter));
        const misses = forgive ? new Set(wrong).size : wrong.length;
        const isFound = [...word].every((letter) => tried.includes(letter));
        expect(missCount(play)).toBe(misses);
        expect(wordOutcome(play)).toBe(isFound ? 'won' : misses === 11 ? 'lost' : 'playing');
        if (isFound || misses === 11) return;
      }
    }),
    { numRuns: 300 },
  );
});

describe('a try at the whole word', () => {
  it('wins, whatever the case, accents and spacing', () => {
    const { word: play } = valueOf(guessWord(wordAfter('crème brûlée', 'C'), ' CremeBrulee '));
    expect([wordOutcome(play), missCount(play)]).toEqual(['won', 0]);
  });

  it('is one miss when wrong, and shows nothing', () => {
    const { word: play } = valueOf(guessWord(wordAfter('cat', ''), 'cats'));
    expect([spelled(play), missCount(play)]).toEqual(['blank, blank, blank', 1]);
  });

  it('costs nothing when no word is typed', () => {
    expect(problemOf(guessWord(wordAfter('cat', ''), ' ? '))).toMatch(/Type the word/);
  });
});

describe('showing a letter', () => {
  it('gives a hidden one for one miss, and marks the word as helped', () => {
    const { word: play } = valueOf(showLetter(wordAfter('cat', 'C'), () => 0));
    expect([spelled(play), missCount(play), play.helped]).toEqual(['C, A, blank', 1, true]);
  });

  it('never gives the last letter, however many tiles it has', () => {
    expect(problemOf(showLetter(wordAfter('banana', 'BN'), () => 0))).toMatch(/one letter is left/);
  });

  it('never spends the last miss', () => {
    expect(showLetter(wordAfter('cat', TEN_MISSES.slice(1)), () => 0).ok).toBe(true);
    expect(problemOf(showLetter(wordAfter('cat', TEN_MISSES), () => 0))).toMatch(/none to spare/);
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
  const before = wordAfter('not-too', keys);
  const move = guessLetter(before, key, false) ?? undefined;
  expect(said(move?.word ?? before, move)).toBe(text);
});

it.each(['Oh no!', 'Oh no?', 'Oh no.'])('adds no second stop after "%s"', (phrase) => {
  expect(said(wordAfter(phrase, 'OHN'), undefined)).toBe(
    `Solved! The word was ${phrase.toUpperCase()}`,
  );
});

it('plays a list’s word with two spellings by the first, and a word that a player set whole', () => {
  const set = drawn('colour/color');
  const { entry } = beginWord({ ...set, list: { id: 'own-1', name: 'Week' } }).drawn;
  expect(entry).toMatchObject({ id: 'COLOUR/COLOR', word: 'COLOUR' });
  expect(beginWord({ ...set, list: { id: null, name: null } }).drawn.entry.word).toBe(
    'COLOUR/COLOR',
  );
});
