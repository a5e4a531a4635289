import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { seededRandom } from '../../base/random';
import { FinishedSchema, type Finished } from '../../family/records';
import { drawn, expectToSurviveSaving, frozen, t } from '../../testing';
import { wholeList } from '../../words/types';
import { wordOutcome } from '../../words/word-play';
import { applyHangman, emptyHangmanSave, type HangmanAction, type Track } from './apply';
import { HangmanSaveSchema, type HangmanSave } from './state';
import { percentage, wordsTried } from './tally';

const LOSE = 'QQQQQQQQQQQ';

/** Plays as the panel does. A question mark asks for a letter to be shown. */
class Player {
  save: HangmanSave = emptyHangmanSave('children');
  records: Finished[] = [];
  readonly #random = seededRandom(1);

  get remark() {
    const remark = this.save.game?.remark;
    return remark && t.lines(`heckler.children.${remark.mood}`)[remark.index];
  }

  deal(word: string, track: Track = 'game'): this {
    return this.play({ type: this.save[track] ? 'nextWord' : 'start', track, drawn: drawn(word) });
  }

  type(keys: string, track: Track = 'game'): this {
    for (const key of keys)
      this.play(key === '?' ? { type: 'showLetter', track } : { type: 'guess', track, key });
    return this;
  }

  end(): this {
    return this.play({ type: 'end', track: 'game' });
  }

  play(action: HangmanAction): this {
    const random = action.type === 'showLetter' ? () => 0 : this.#random;
    const { save, finished } = applyHangman('children', this.save, action, random);
    this.save = frozen(save);
    this.records.push(...finished);
    return this;
  }
}

it.each(['hangman', 'children'] as const)(
  'starts %s with no list chosen and nothing forgiven, and keeps a game to its first list',
  (edition) => {
    const empty = emptyHangmanSave(edition);
    expect(empty).toMatchObject({ choice: null, forgiveRepeats: false });
    const first = { ...drawn('Hund', 'de'), list: { id: `${edition}-de`, name: null } };
    const start = { type: 'start', track: 'game', drawn: first } as const;
    const { save } = applyHangman(edition, empty, start, seededRandom(1));
    expect([save.choice, save.game?.choice]).toEqual([null, wholeList(`${edition}-de`)]);
  },
);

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
    const player = new Player().deal('cat').type('CZA');
    expect([player.save.game?.tried, player.records]).toEqual([[], []]);
    player.type('T');
    expect(player.save.game?.tried).toEqual([{ word: 'CAT', solved: true }]);
    expect(player.records).toMatchObject([
      {
        kind: 'word',
        game: 'children',
        word: 'CAT',
        misses: 1,
        practice: false,
        toPractise: null,
      },
    ]);
  });

  it('is kept whole for practice when missed', () => {
    const { records } = new Player().deal('cat').type(LOSE);
    expect(records).toMatchObject([{ misses: 11, toPractise: drawn('cat') }]);
  });

  it('leaves the paused game alone when it is only practice', () => {
    const player = new Player().deal('cat').type('C');
    const paused = player.save.game;
    player.deal('dog', 'practice').type('DOG', 'practice');
    expect(player.save.game).toEqual(paused);
    expect(player.records).toMatchObject([{ kind: 'word', word: 'DOG', practice: true }]);
  });
});

describe('ending a game', () => {
  const afterOneWin = () => new Player().deal('cat').type('CAT');

  it('gives its score, and leaves nothing to continue', () => {
    const { save, records } = afterOneWin().deal('dog').type(LOSE).end();
    expect(save.game).toBeNull();
    expect(records.at(-1)).toMatchObject({
      kind: 'score',
      game: 'children',
      tried: 2,
      solved: 1,
      list: { name: 'Animals' },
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
    const { records } = new Player().deal('cat').type('?AT').deal('dog').type('DOG').end();
    expect(records).toMatchObject([{ helped: true }, { helped: false }, { helped: true }]);
  });
});

describe('help', () => {
  const hear = { type: 'hearWord', track: 'game' } as const;

  it('is hearing the word, but not a clue, nor hearing a word that is over', () => {
    const helped = (player: Player) => player.end().records.map((record) => record.helped);
    expect(helped(new Player().deal('cat').play(hear).type('CAT'))).toEqual([true, true]);
    const clued = new Player().deal('cat').play({ type: 'showClue', track: 'game' });
    expect(helped(clued.type('CAT').play(hear))).toEqual([false, false]);
  });
});

it('keeps the word in play when the next is asked for too soon', () => {
  expect(new Player().deal('cat').type('C').deal('dog').save.game?.word).toMatchObject({
    found: ['C'],
  });
});

describe('the words tried', () => {
  const afterThree = () =>
    new Player().deal('zebra').type('ZEBRA').deal('émeu').type(LOSE).deal('cat').type('CAT');
  const THREE = [
    { word: 'CAT', solved: true },
    { word: 'ÉMEU', solved: false },
    { word: 'ZEBRA', solved: true },
  ];

  it('are in alphabetical order, each solved or missed', () => {
    expect(wordsTried(afterThree().save)).toEqual(THREE);
  });

  it('outlast the game, until the next begins', () => {
    const player = afterThree().end();
    expect(wordsTried(player.save)).toEqual(THREE);
    expect(wordsTried(player.deal('dog').save)).toEqual([]);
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
    const player = new Player().deal('cat').type(keys);
    expect(player.save.game?.remark?.mood).toBe(mood);
    expect(t.lines(`heckler.children.${mood}`)).toContain(player.remark);
  });

  it('drops its last remark when the next word comes', () => {
    expect(new Player().deal('cat').type('CAT').deal('dog').save.game?.remark).toBeNull();
  });

  it('remembers what it has said from game to game', () => {
    const player = new Player();
    const said = t
      .lines('heckler.children.won')
      .map(() => player.end().deal('cat').type('CZAT').remark);
    expect(new Set(said)).toEqual(new Set(t.lines('heckler.children.won')));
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
      const player = new Player();
      for (const { word, keys, thenEnds } of turns) {
        const { game } = player.deal(word).type(keys.join('')).save;
        expectToSurviveSaving(HangmanSaveSchema, player.save);
        if (thenEnds || (game && wordOutcome(game.word) === 'playing')) player.end();
      }
      const { records } = player.end();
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
