import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { FinishedSchema, type Finished, type Step } from '../family/records';
import { seededRandom } from '../random';
import { drawn, expectToSurviveSaving, frozen } from '../testing';
import { wholeList } from '../words/types';
import {
  afterMove,
  emptyHangmanSave,
  endGame,
  newGame,
  nextWord,
  percentage,
  wordsTried,
  type Track,
} from './game';
import { REMARKS } from './remarks';
import { guessLetter, roundOutcome, showLetter } from './round';
import { HangmanSaveSchema, type HangmanSave } from './state';

const LOSE = 'QQQQQQQQQQQ';

/** Plays as the panel does. A question mark asks for a letter to be shown. */
class Table {
  save: HangmanSave = emptyHangmanSave('children');
  records: Finished[] = [];
  readonly #random = seededRandom(1);

  deal(word: string, track: Track = 'game'): this {
    const game = this.save[track];
    const choice = track === 'game' ? this.save.choice : null;
    const dealt = game ? nextWord(game, drawn(word)) : newGame(choice, drawn(word), this.#random);
    return this.#take({ state: { ...this.save, [track]: dealt }, finished: [] });
  }

  type(keys: string, track: Track = 'game'): this {
    for (const key of keys) {
      const round = this.save[track]?.round;
      if (!round) break;
      const shown = key === '?' ? showLetter(round, () => 0) : undefined;
      const move = shown?.ok ? shown.value : guessLetter(round, key, false);
      if (move)
        this.#take(afterMove(this.save, { edition: 'children', track }, move, this.#random));
    }
    return this;
  }

  end(): this {
    return this.#take(endGame(this.save, 'children'));
  }

  #take({ state, finished }: Step<HangmanSave>): this {
    this.save = frozen(state);
    this.records.push(...finished);
    return this;
  }
}

it('gives each edition its own list, and forgives nothing at first', () => {
  expect(emptyHangmanSave('hangman')).toMatchObject({
    choice: wholeList('hangman'),
    forgiveRepeats: false,
  });
  expect(emptyHangmanSave('children')).toMatchObject({
    choice: wholeList('children'),
    forgiveRepeats: false,
  });
});

it.each([
  [0, 0, 0],
  [1, 3, 33],
  [2, 3, 67],
  [4, 4, 100],
])('shows %i solved of %i as %i per cent', (solved, tried, shown) => {
  expect(percentage(solved, tried)).toBe(shown);
});

describe('a word', () => {
  it('counts only once it is finished', () => {
    const table = new Table().deal('cat').type('CZA');
    expect([table.save.game?.tried, table.records]).toEqual([[], []]);
    table.type('T');
    expect(table.save.game?.tried).toEqual([{ word: 'CAT', solved: true }]);
    expect(table.records).toMatchObject([
      {
        kind: 'word',
        edition: 'children',
        word: 'CAT',
        misses: 1,
        practice: false,
        toPractise: null,
      },
    ]);
  });

  it('is kept whole for practice when missed', () => {
    const { records } = new Table().deal('cat').type(LOSE);
    expect(records).toMatchObject([{ misses: 11, toPractise: drawn('cat') }]);
  });

  it('leaves the paused game alone when it is only practice', () => {
    const table = new Table().deal('cat').type('C');
    const paused = table.save.game;
    table.deal('dog', 'practice').type('DOG', 'practice');
    expect(table.save.game).toEqual(paused);
    expect(table.records).toMatchObject([{ kind: 'word', word: 'DOG', practice: true }]);
  });
});

describe('ending a game', () => {
  const afterOneWin = () => new Table().deal('cat').type('CAT');

  it('gives its score, and leaves nothing to continue', () => {
    const { save, records } = afterOneWin().deal('dog').type(LOSE).end();
    expect(save.game).toBeNull();
    expect(records.at(-1)).toMatchObject({
      kind: 'score',
      edition: 'children',
      tried: 2,
      solved: 1,
      list: 'Animals',
      helped: false,
    });
  });

  it('does not count a word with no guess yet', () => {
    expect(afterOneWin().deal('dog').end().records.at(-1)).toMatchObject({ tried: 1, solved: 1 });
  });

  it.each(['D', 'Z'])('counts a word left after guessing %s as missed', (key) => {
    expect(afterOneWin().deal('dog').type(key).end().records.slice(1)).toMatchObject([
      { word: 'DOG', toPractise: drawn('dog') },
      { tried: 2, solved: 1 },
    ]);
  });

  it('marks the score when any word had help', () => {
    const { records } = new Table().deal('cat').type('?AT').deal('dog').type('DOG').end();
    expect(records).toMatchObject([{ helped: true }, { helped: false }, { helped: true }]);
  });
});

describe('the words tried', () => {
  const afterThree = () =>
    new Table().deal('zebra').type('ZEBRA').deal('émeu').type(LOSE).deal('cat').type('CAT');
  const THREE = [
    { word: 'CAT', solved: true },
    { word: 'ÉMEU', solved: false },
    { word: 'ZEBRA', solved: true },
  ];

  it('are in alphabetical order, each solved or missed', () => {
    expect(wordsTried(afterThree().save)).toEqual(THREE);
  });

  it('outlast the game, until the next begins', () => {
    const table = afterThree().end();
    expect(wordsTried(table.save)).toEqual(THREE);
    expect(wordsTried(table.deal('dog').save)).toEqual([]);
  });

  it('leave out the word in play, even one that has come round again', () => {
    expect(wordsTried(afterThree().deal('dog').type('D').save)).toEqual(THREE);
    expect(wordsTried(afterThree().deal('cat').save)).toEqual(THREE.slice(1));
  });
});

describe('the Heckler', () => {
  it.each([
    ['C', 'hit'],
    ['Z', 'miss'],
    ['ZZ', 'repeat'],
    ['CAT', 'won'],
    [LOSE, 'lost'],
  ] as const)('answers %s with a remark for "%s"', (keys, mood) => {
    const remark = new Table().deal('cat').type(keys).save.game?.remark;
    expect(remark?.mood).toBe(mood);
    expect(REMARKS.children[mood]).toContain(remark?.text);
  });

  it('drops its last remark when the next word comes', () => {
    expect(new Table().deal('cat').type('CAT').deal('dog').save.game?.remark).toBeNull();
  });

  it('remembers what it has said from game to game', () => {
    const table = new Table();
    const said = REMARKS.children.won.map(
      () => table.end().deal('cat').type('CZAT').save.game?.remark?.text,
    );
    expect(new Set(said)).toEqual(new Set(REMARKS.children.won));
  });
});

it('can save any run of play, and records each word and each game exactly once', () => {
  const anyWord = fc.record({
    word: fc.stringMatching(/^[A-D]{1,4}$/),
    keys: fc.array(fc.constantFrom(...'ABCD?', 'QQQQQQ'), { maxLength: 8 }),
    thenEnds: fc.boolean(),
  });
  fc.assert(
    fc.property(fc.array(anyWord, { maxLength: 6 }), (turns) => {
      const table = new Table();
      for (const { word, keys, thenEnds } of turns) {
        const { game } = table.deal(word).type(keys.join('')).save;
        expectToSurviveSaving(HangmanSaveSchema, table.save);
        if (thenEnds || (game && roundOutcome(game.round) === 'playing')) table.end();
      }
      const { records } = table.end();
      const words = records.filter((record) => record.kind === 'word');
      const scores = records.filter((record) => record.kind === 'score');
      const begun = turns.filter(({ word, keys }) =>
        keys.some((key) => key !== '?' || new Set(word).size > 1),
      );
      expect(words.map(({ word }) => word)).toEqual(begun.map(({ word }) => word));
      expect(scores.reduce((sum, { tried }) => sum + tried, 0)).toBe(words.length);
      expect(new Set(records.map(({ id }) => id)).size).toBe(records.length);
      expectToSurviveSaving(v.array(FinishedSchema), records);
    }),
  );
});
