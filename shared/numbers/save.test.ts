import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { FinishedSchema, type Finished, type Step } from '../family/records';
import { pick, seededRandom, type Random } from '../random';
import { expectToSurviveSaving, frozen, valueOf } from '../testing';
import { gameSetByPerson, giveUp, makeGuess, outcomeOf, puzzleGame, randomGame } from './game';
import { ALL_RULES, CLASSIC_RULES, drawSecret, type NumberRules } from './rules';
import { afterMove, arrive, begin, changeRules, emptyNumberSave, goBack } from './save';
import { NumberSaveSchema, type NumberGame, type NumberSave } from './state';

const random = seededRandom(1);
const REPEATS = CLASSIC_RULES['guess-it'];
const UNIQUE: NumberRules = { game: 'guess-it', unique: true };
const PUZZLE = { rules: REPEATS, seed: 7 };

const fresh = randomGame(REPEATS, random);
const guessed = (game: NumberGame, guess = '9999') => valueOf(makeGuess(game, guess));
const holding = (game: NumberGame): NumberSave => ({ ...emptyNumberSave('guess-it'), game });

it('starts out Not Necessarily Unique, and Bagels with three digits and zero', () => {
  expect(emptyNumberSave('guess-it').rules).toEqual({ game: 'guess-it', unique: false });
  expect(emptyNumberSave('bagels').rules).toEqual({ game: 'bagels', digits: 3, allowZero: true });
});

it('starts out with the usual words and no help', () => {
  const { options } = emptyNumberSave('bagels');
  expect(options).toEqual({ swapWords: false, checkGuess: false, beginnerHelp: false });
});

describe('changing the settings', () => {
  it('only draws a new secret before the first guess, and remembers them', () => {
    const { state, finished } = changeRules(holding(fresh), UNIQUE, random);
    expect(state).toMatchObject({ rules: UNIQUE, game: { rules: UNIQUE }, setAside: null });
    expect(state.game?.secret).not.toBe(fresh.secret);
    expect(finished).toEqual([]);
  });

  it('starts a new game after a guess, with a way back to the old one and its settings', () => {
    const before = holding(guessed(fresh));
    const { state } = changeRules(before, UNIQUE, random);
    expect(state.game).toMatchObject({ rules: UNIQUE, guesses: [] });
    expect(goBack(state)).toEqual(before);
  });

  it('keeps the way back through several changes in Bagels', () => {
    const game = guessed(randomGame(CLASSIC_RULES.bagels, random), '123');
    const before = { ...emptyNumberSave('bagels'), game };
    const longer = changeRules(before, { game: 'bagels', digits: 4, allowZero: true }, random);
    const noZero = changeRules(
      longer.state,
      { game: 'bagels', digits: 4, allowZero: false },
      random,
    );
    expect(goBack(noZero.state)).toEqual(before);
  });

  it('does not throw away a secret that someone set', () => {
    const game = gameSetByPerson(REPEATS, '1122', random);
    expect(changeRules(holding(game), UNIQUE, random).state.setAside).toEqual(game);
  });
});

it('starts a second game set by a person, though neither has a code', () => {
  const first = gameSetByPerson(REPEATS, '1122', random);
  const second = gameSetByPerson(REPEATS, '3344', random);
  expect(begin(holding(first), second).state).toMatchObject({ game: second, setAside: first });
});

describe('going back', () => {
  it('sets the newer game aside in turn, once it has a guess', () => {
    const [older, newer] = [guessed(fresh), guessed(randomGame(UNIQUE, random))];
    const back = goBack({ ...holding(newer), setAside: older });
    expect(back).toMatchObject({ game: older, setAside: newer });
  });

  it("does not make a puzzle's settings the player's own", () => {
    const setAside = puzzleGame({ rules: UNIQUE, seed: 7 }, random);
    expect(goBack({ ...holding(fresh), setAside }).rules).toEqual(REPEATS);
  });
});

describe('a puzzle already begun', () => {
  const begun = guessed(puzzleGame(PUZZLE, random));

  it.each([
    ['on the table', holding(begun)],
    ['set aside', { ...holding(fresh), setAside: begun }],
  ])('carries on when it is %s', (_, save) => {
    expect(begin(save, puzzleGame(PUZZLE, random)).state.game).toEqual(begun);
  });

  it('starts over once it is finished', () => {
    const again = puzzleGame(PUZZLE, random);
    expect(begin(holding(giveUp(begun)), again).state.game).toEqual(again);
  });

  it('is recorded as left when another game takes its place aside', () => {
    const { finished } = begin(
      { ...holding(guessed(fresh)), setAside: begun },
      randomGame(REPEATS, random),
    );
    expect(finished).toMatchObject([{ id: begun.id, code: begun.code, outcome: 'left' }]);
  });
});

describe('arriving', () => {
  it('resumes a game underway, whatever the settings', () => {
    const save = holding(guessed(fresh));
    expect(arrive(save, UNIQUE, random).state).toEqual(save);
  });

  it('keeps a game that is only typed into', () => {
    const save = holding({ ...fresh, draft: '12' });
    expect(arrive(save, REPEATS, random).state).toEqual(save);
  });

  it('replaces a finished game', () => {
    expect(arrive(holding(giveUp(fresh)), REPEATS, random).state.game?.gaveUp).toBe(false);
  });

  it('can play Unique for one run and leave the stored settings alone', () => {
    const { state } = arrive(holding(fresh), UNIQUE, random);
    expect(state).toMatchObject({ rules: REPEATS, game: { rules: UNIQUE } });
  });
});

it('records how a game was won', () => {
  const game = { ...guessed(fresh), helped: true };
  const { id, code, secret } = game;
  expect(afterMove(holding(game), guessed(game, secret)).finished).toEqual([
    {
      kind: 'number',
      id,
      code,
      rules: REPEATS,
      origin: 'random',
      outcome: 'won',
      guesses: 2,
      helped: true,
    },
  ]);
});

it.each([{ secret: '123' }, { secret: '1123', rules: UNIQUE }, { guesses: ['12345'] }])(
  'does not load a game that breaks its own rules with %j',
  (damage) => {
    expect(v.is(NumberSaveSchema, holding({ ...fresh, ...damage }))).toBe(false);
  },
);

describe('any run of play', () => {
  type Action = (save: NumberSave, game: NumberGame, dice: Random) => Step<NumberSave>;
  const guess = (save: NumberSave, game: NumberGame, typed: string) => {
    const made = makeGuess(game, typed);
    return afterMove(save, made.ok ? made.value : game);
  };
  const ACTIONS = {
    guess: (save, game, dice) => guess(save, game, drawSecret(game.rules, dice)),
    win: (save, game) => guess(save, game, game.secret),
    giveUp: (save, game) => afterMove(save, giveUp(game)),
    type: (save, game) => afterMove(save, { ...game, draft: '1' }),
    changeRules: (save, _, dice) => changeRules(save, pick(ALL_RULES, dice), dice),
    puzzle: (save, _, dice) => begin(save, puzzleGame(PUZZLE, dice)),
    goBack: (save) => ({ state: goBack(save), finished: [] }),
    arrive: (save, _, dice) => arrive(save, save.rules, dice),
  } satisfies Record<string, Action>;
  const names = Object.keys(ACTIONS) as (keyof typeof ACTIONS)[];

  it('can be saved at every step, and records each game played exactly once', () => {
    const anyRun = fc.array(fc.constantFrom(...names), { maxLength: 40, size: 'max' });
    fc.assert(
      fc.property(anyRun, fc.integer({ min: 2 }), (run, seed) => {
        const dice = seededRandom(seed);
        const played = new Set<string>();
        const records: Finished[] = [];
        let save = holding(fresh);
        for (const name of run) {
          const { state, finished } = ACTIONS[name](frozen(save), save.game ?? fresh, dice);
          save = state;
          records.push(...finished);
          if (save.game?.guesses.length || save.game?.gaveUp) played.add(save.game.id);
          expectToSurviveSaving(NumberSaveSchema, save);
        }
        for (const game of [save.game, save.setAside]) {
          if (game && outcomeOf(game) === 'playing') played.delete(game.id);
        }
        expect(records.map(({ id }) => id).sort()).toEqual([...played].sort());
        expectToSurviveSaving(v.array(FinishedSchema), records);
      }),
    );
  });
});
