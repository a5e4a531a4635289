import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { pick, seededRandom, shuffled, type Random } from '../../base/random';
import { readNotation } from '../../reader/formats/notation';
import { drawn, frozen, valueOf } from '../../testing';
import { readingOrder } from '../../words/reading-order';
import { applyFirstWords, type FirstWordsAction } from './apply';
import { FIRST_WORDS } from './descriptor';
import { knowledgeFrom } from './knowledge';
import { beckoningKey, hiddenKeys, unfoundLook, wordInHand } from './round';
import type { FirstWordRecord, FirstWordsSave, Round } from './state';

function stepsIn(file: string, language: string, letter: string) {
  const text = readFileSync(`resources/lists/${file}`, 'utf8');
  const plain = drawn(letter, language);
  return readingOrder(text, valueOf(readNotation(text, language)).entries).map((step) =>
    step.map((entry) => ({ ...plain, entry })),
  );
}

const ENGLISH = stepsIn('CHANGMAN.LST', 'en', 'a');
const ARABIC = stepsIn('CHANGMAN.ar.LST', 'ar', 'ب');

type Style = (round: Round, random: Random) => string;

const keysLeft = ({ keys, found, gone }: Round) =>
  keys.filter((key) => ![...found, ...gone].includes(key));
const wrongKey = (round: Round) => keysLeft(round).find((key) => !hiddenKeys(round).includes(key));

const leftmost: Style = (round) => keysLeft(round)[0];
const rightmost: Style = (round) => keysLeft(round).at(-1);
const atRandom: Style = (round, random) => pick(keysLeft(round), random);
const knowing: Style = (round) => hiddenKeys(round)[0];
/** Makes this many misses in each word of a round. */
const missing =
  (...misses: number[]): Style =>
  (round) =>
    round.gone.length < (misses[round.place] ?? 0) ? wrongKey(round) : hiddenKeys(round)[0];
/** Finds the letters that she knows, and guesses among the keys that she does not. */
const knowingOnly =
  (known: string[]): Style =>
  (round, random) =>
    hiddenKeys(round).find((key) => known.includes(key)) ??
    pick(
      keysLeft(round).filter((key) => !known.includes(key)),
      random,
    );

class Child {
  save: FirstWordsSave = FIRST_WORDS.emptySave();
  records: FirstWordRecord[] = [];
  readonly random: Random;

  constructor(
    seed = 1,
    readonly steps = ENGLISH,
  ) {
    this.random = seededRandom(seed);
  }

  get earned() {
    const solved = this.records.flatMap((one) => FIRST_WORDS.attemptOf(one, '').solved ?? []);
    return [...new Set(solved.map(({ picture }) => picture))];
  }

  do(action: FirstWordsAction) {
    const step = applyFirstWords(frozen(this.save), action, this.random);
    this.save = step.save;
    this.records.push(...step.finished);
    return step.save.round;
  }

  start() {
    return this.do({ type: 'start', steps: this.steps, earned: this.earned });
  }

  /** Gives the round as it began. */
  playRound(style: Style) {
    const first = this.start();
    for (let clicks = 0; wordInHand(this.save.round); clicks++) {
      if (clicks > 5 * (26 + 1)) throw new Error('The round never ends.');
      const { round } = this.save;
      this.do(
        hiddenKeys(round).length
          ? { type: 'guess', key: style(round, this.random) }
          : { type: 'next' },
      );
    }
    return first;
  }
}

const children = (count: number, steps = ENGLISH) =>
  Array.from({ length: count }, (_, seed) => new Child(seed, steps));
const wordsOf = ({ words }: Round) => words.map(({ drawn }) => drawn.entry.written);

describe('a child who presses blindly for twenty words', () => {
  function stickersEach(style: Style, steps = ENGLISH) {
    const all = children(50, steps);
    for (const child of all) {
      for (let round = 0; round < 4; round++) child.playRound(style);
      const { letters, words } = knowledgeFrom(child.records);
      expect([child.records.length, child.save.step]).toEqual([20, 0]);
      expect([letters.known, words.known]).toEqual([[], []]);
    }
    return all.flatMap(({ earned }) => earned).length / all.length;
  }

  it.each([
    ['English', ENGLISH],
    ['Arabic', ARABIC],
  ])('earns nothing along the keys from either end, in %s', (_, steps) => {
    expect([stickersEach(leftmost, steps), stickersEach(rightmost, steps)]).toEqual([0, 0]);
  });

  // Three right keys come among the first four of eight once in fourteen words.
  it('earns fewer than two stickers at random', () => {
    expect(stickersEach(atRandom)).toBeLessThan(2);
  });
});

it('gives a child who knows half the letters a sticker in her first round', () => {
  const firstRounds = children(200).map((child) => {
    child.playRound(knowingOnly(shuffled(drawn('a').alphabet.keys, child.random).slice(0, 13)));
    return child.earned.length;
  });
  expect(firstRounds.filter(Boolean).length).toBeGreaterThanOrEqual(190);
});

it('takes a child who knows the words from matching to the picture alone, and to every sticker', () => {
  const child = new Child();
  const rounds = Array.from({ length: 72 }, () => child.playRound(knowing)).slice(0, 8);
  expect(rounds.map(({ keys }) => keys.length)).toEqual([8, 10, 12, 14, 17, 20, 23, 26]);
  expect(rounds.map(({ words }) => words[0].support).join(' ')).toBe(
    'match match cover cover cover picture picture picture',
  );
  expect(child.earned).toHaveLength(360);
});

describe('a fumbled word', () => {
  it('has two misses, earns no sticker, and opens the next round', () => {
    const child = new Child();
    child.playRound(missing(0, 1, 2));
    expect(child.earned).toEqual(['🐱', '🐶', '🐷', '🚌']);
    expect(wordsOf(child.playRound(knowing))).toEqual(['sun', 'egg', 'car', 'bee', 'cow']);
    expect(child.earned).toContain('☀️');
  });

  it('comes back with more help, even when its sticker was won before', () => {
    const child = new Child();
    child.save = { ...child.save, step: 5 };
    child.playRound(missing(2));
    const earned = ENGLISH.flat().map(({ entry }) => entry.picture);
    expect(child.do({ type: 'start', steps: ENGLISH, earned }).words.slice(0, 2)).toMatchObject([
      { drawn: { entry: { word: 'APPLE' } }, support: 'cover', isNew: false },
      { support: 'picture' },
    ]);
  });

  it('waits for its step after a hard round', () => {
    const child = new Child();
    child.playRound(knowing);
    child.playRound(missing(2, 2, 2));
    expect(wordsOf(child.playRound(knowing))).toEqual(['bed', 'hat', 'fox', 'cup', 'box']);
    expect(wordsOf(child.start()).slice(0, 3)).toEqual(['egg', 'car', 'bee']);
  });
});

it('covers a word when asked or at its first key, and shows it again once it is fumbled', () => {
  const child = new Child();
  child.save = { ...child.save, step: 2 };
  const miss = () => child.do({ type: 'guess', key: wrongKey(child.save.round) });
  const begun = child.start();
  const covered = applyFirstWords(child.save, { type: 'cover' }, child.random).save.round;
  expect([begun, covered, miss(), miss()].map(unfoundLook).join(' ')).toBe(
    'shown covered covered shown',
  );
});

it('has a right key beckon after three misses running, and ignores a key that has gone', () => {
  const child = new Child();
  const [one, two, three] = child.start().keys.filter((key) => !'CAT'.includes(key));
  const beckons = [one, two, two, three, 'A'].map((key) =>
    beckoningKey(child.do({ type: 'guess', key })),
  );
  expect(beckons).toEqual([undefined, undefined, undefined, 'C', undefined]);
});

it('tells what is known from the latest goes, and nothing from a word with no evidence', () => {
  const child = new Child();
  child.playRound(missing(0, 0, 0, 0, 2));
  child.playRound(knowing);
  child.playRound(missing(0, 2, 1, 1, 1));
  const unnoted = { ...child.records[0], word: 'YAK', evidence: null };
  const { letters, words } = knowledgeFrom([unnoted, ...child.records]);
  const written = (list) => list.map((word) => word.written).join(' ');
  expect([words.known, words.matched, words.learning].map(written)).toEqual([
    'fish ring ship rock',
    'cat dog sun pig bus egg car bee cow',
    'duck',
  ]);
  expect(letters.known).toEqual(['c', 'g', 's']);
});

it('puts a list with no reading order in order of length', () => {
  const entries = ['HORSE', 'OX', 'CAT'].map((word) => ({
    word,
    picture: word === 'CAT' ? undefined : '🐎',
  }));
  expect(
    readingOrder('', entries)
      .flat()
      .map(({ word }) => word),
  ).toEqual(['OX', 'HORSE']);
});
