import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { pick, seededRandom, type Random } from '../../base/random';
import { readNotation } from '../../reader/formats/notation';
import { drawn, frozen, valueOf } from '../../testing';
import { readingOrder } from '../../words/reading-order';
import {
  applyFirstWords,
  beckoningKey,
  hiddenKeys,
  wordInHand,
  type FirstWordsAction,
} from './apply';
import type { FirstWordsSave, Round } from './state';

const text = readFileSync('resources/lists/CHANGMAN.LST', 'utf8');
const plain = drawn('a');
const steps = readingOrder(text, valueOf(readNotation(text, 'en')).entries).map((step) =>
  step.map((entry) => ({ ...plain, entry })),
);

type Style = (round: Round, random: Random) => string;

const atRandom: Style = ({ keys, found, gone }, random) =>
  pick(
    keys.filter((key) => ![...found, ...gone].includes(key)),
    random,
  );
const knowing: Style = (round) => hiddenKeys(round)[0];

class Child {
  save: FirstWordsSave = { step: 0, round: null };
  earned: string[] = [];
  readonly random: Random;

  constructor(seed = 1) {
    this.random = seededRandom(seed);
  }

  do(action: FirstWordsAction) {
    const step = applyFirstWords(frozen(this.save), action, this.random);
    this.save = step.save;
    this.earned.push(...step.finished.map(({ picture }) => picture));
    return step.save.round;
  }

  /** Gives the round as it began. */
  playRound(style: Style) {
    const first = this.do({ type: 'start', steps, earned: this.earned });
    for (let clicks = 0; wordInHand(this.save.round); clicks++) {
      expect(clicks).toBeLessThanOrEqual(5 * (26 + 1));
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

describe('a child', () => {
  it('who clicks at random finishes every round, and stays on the first step', () => {
    for (let seed = 0; seed < 40; seed++) {
      const child = new Child(seed);
      for (let round = 0; round < 12; round++) {
        const { keys, words } = child.playRound(atRandom);
        expect([keys.length, ...words.map(({ drawn }) => drawn.entry.word.length)]).toEqual([
          8, 3, 3, 3, 3, 3,
        ]);
      }
      expect([child.earned.length, new Set(child.earned).size]).toEqual([60, steps[0].length]);
    }
  });

  it('who knows the words reaches the full keyboard within ten rounds, and every sticker in the end', () => {
    const child = new Child();
    const keys = Array.from({ length: 72 }, () => child.playRound(knowing).keys.length);
    expect(keys.slice(0, 8)).toEqual([8, 10, 12, 14, 17, 20, 23, 26]);
    expect(new Set(child.earned).size).toBe(360);
  });

  it('goes back a step after a hard round', () => {
    const child = new Child();
    child.playRound(knowing);
    child.playRound(atRandom);
    expect(child.save.step).toBe(0);
  });
});

it('has a right key beckon after three misses running, and ignores a key that has gone', () => {
  const child = new Child();
  const { keys } = child.do({ type: 'start', steps, earned: [] });
  const [one, two, three] = keys.filter((key) => !'CAT'.includes(key));
  const beckons = [one, two, two, three, 'A'].map((key) =>
    beckoningKey(child.do({ type: 'guess', key })),
  );
  expect(beckons).toEqual([undefined, undefined, undefined, 'C', undefined]);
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
