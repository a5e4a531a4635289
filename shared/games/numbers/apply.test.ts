import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { seededRandom } from '../../base/random';
import type { Finished } from '../../family/records';
import { CLASSIC_RULES, type NumberGameId, type NumberRules } from '../../numbers/rules';
import { frozen, t } from '../../testing';
import type { NumberAction, NumberStep } from './actions';
import { applyNumbers, emptyNumberSave } from './apply';
import { NumberSaveSchema, type NumberGame, type NumberSave } from './state';

const REPEATS = CLASSIC_RULES['guess-it'];
const UNIQUE: NumberRules = { game: 'guess-it', unique: true };
const FIVE: NumberRules = { game: 'bagels', digits: 5, allowZero: true };
const DAILY = { type: 'playPuzzle', puzzle: { rules: REPEATS, seed: 7 } } as const;
const ROW = { guess: '0123', score: { right: 1, inPlace: 0 } };

class Player {
  save: NumberSave;
  records: Finished[] = [];
  last: NumberStep;
  runRules: NumberRules | undefined;
  readonly #random = seededRandom(1);

  constructor(id: NumberGameId = 'guess-it', runRules?: NumberRules) {
    [this.save, this.runRules] = [emptyNumberSave(id), runRules];
    this.play({ type: 'arrive' });
  }

  get game() {
    return this.save.game as NumberGame;
  }

  play(...actions: NumberAction[]): this {
    for (const action of actions) {
      this.last = applyNumbers(this.save, { ...action, runRules: this.runRules }, this.#random);
      this.save = frozen(this.last.save);
      this.records.push(...this.last.finished);
    }
    return this;
  }

  guess(...guesses: string[]): this {
    for (const draft of guesses)
      this.play({ type: 'type', draft }, { type: 'guess', anyway: false });
    return this;
  }

  win = () => this.guess(this.game.secret);
  rules = (rules: NumberRules) => this.play({ type: 'changeRules', rules });
  goBack = (place = 0) => this.play({ type: 'goBack', id: this.save.waiting[place].id });
  options = (options: Partial<NumberSave['options']>) => this.play({ type: 'setOptions', options });
}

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
    const player = new Player();
    const { secret } = player.game;
    expect(player.rules(UNIQUE).save).toMatchObject({
      rules: UNIQUE,
      game: { rules: UNIQUE },
      waiting: [],
    });
    expect(player.game.secret).not.toBe(secret);
    expect(player.records).toEqual([]);
  });

  it('starts a new game after a guess, with a way back to the old one and its settings', () => {
    const player = new Player().guess('9999');
    const before = player.save;
    expect(player.rules(UNIQUE).game).toMatchObject({ rules: UNIQUE, guesses: [] });
    expect(player.rules(REPEATS).rules(UNIQUE).goBack().save).toEqual(before);
  });

  it('does not throw away a secret that someone set, nor does a second one', () => {
    const player = new Player().play(
      { type: 'setSecret', typed: '1122' },
      { type: 'setSecret', typed: '3344' },
    );
    expect(player.rules(UNIQUE).save.waiting).toMatchObject([
      { secret: '3344' },
      { secret: '1122' },
    ]);
  });
});

it('never quotes a secret that it refuses', () => {
  expect(t.text(new Player().play({ type: 'setSecret', typed: '12x4' }).last.problem)).toBe(
    'Use only digits.',
  );
});

describe('an interrupted game', () => {
  it('still waits when the game that interrupted it is interrupted', () => {
    const player = new Player('bagels').rules(FIVE).guess('01234', '56789', '13579');
    const { game } = player;
    player
      .play({ type: 'playPuzzle', puzzle: { rules: CLASSIC_RULES.bagels, seed: 7 } })
      .rules(FIVE);
    expect(player.goBack().game).toEqual(game);
  });

  it('swaps places with the newer game, once that has a guess', () => {
    const player = new Player().guess('9999').rules(UNIQUE).guess('8888').goBack();
    expect(player.save).toMatchObject({
      game: { guesses: ['9999'] },
      waiting: [{ guesses: ['8888'] }],
    });
  });

  it("does not make a puzzle's settings the player's own", () => {
    const puzzle = { rules: UNIQUE, seed: 7 };
    const player = new Player()
      .play({ type: 'playPuzzle', puzzle })
      .guess('9999')
      .play({ type: 'newGame' });
    expect(player.goBack().save.rules).toEqual(REPEATS);
  });

  it('is recorded as left only when the player chooses to forget it', () => {
    const player = new Player().play(DAILY).guess('9999').rules(UNIQUE);
    const [{ id }] = player.save.waiting;
    expect(player.play({ type: 'forget', id }).records).toMatchObject([{ id, outcome: 'left' }]);
    expect(player.save.waiting).toEqual([]);
  });
});

describe('a puzzle already begun', () => {
  it('carries on, however many games have come since', () => {
    const player = new Player().play(DAILY).guess('9999', '8888');
    const { game } = player;
    expect(player.play(DAILY).game).toEqual(game);
    expect(player.rules(UNIQUE).guess('7777').rules(REPEATS).play(DAILY).game).toEqual(game);
    expect(player.records).toEqual([]);
  });

  it('starts over once it is finished', () => {
    expect(
      new Player().play(DAILY).guess('9999').play({ type: 'giveUp' }, DAILY).game,
    ).toMatchObject({ guesses: [], gaveUp: false });
  });
});

describe("I'll guess yours", () => {
  const answered = (player = new Player()) =>
    player.play({ type: 'guessYours' }, { type: 'answer', row: ROW }, { type: 'answer', row: ROW });

  it.each<NumberAction>([
    { type: 'changeRules', rules: UNIQUE },
    DAILY,
    { type: 'letMeGuess' },
    { type: 'newGame' },
  ])('waits after $type', (action) => {
    const player = answered().play(action);
    expect(player.goBack().save.game).toMatchObject({ kind: 'reverse', rows: [ROW, ROW] });
  });

  it('waits when a launch asks for Unique', () => {
    const player = Object.assign(answered(), { runRules: UNIQUE }).play({ type: 'takeRunRules' });
    expect(player.save).toMatchObject({ game: { rules: UNIQUE }, waiting: [{ rows: [ROW, ROW] }] });
  });

  it('hands the board back to the game that it interrupted', () => {
    const player = answered(new Player().guess('9999')).rules(UNIQUE).play({ type: 'letMeGuess' });
    expect(player.game.guesses).toEqual(['9999']);
  });

  it('refuses an answer that no number could give', () => {
    const row = { guess: '0123', score: { right: 4, inPlace: 3 } };
    expect(t.text(answered().play({ type: 'answer', row }).last.problem)).toMatch(
      /No number could/,
    );
  });
});

describe('arriving', () => {
  it('resumes a game underway whatever the settings, and keeps one that is only typed into', () => {
    const begun = Object.assign(new Player().guess('9999'), { runRules: UNIQUE });
    for (const player of [begun, new Player().play({ type: 'type', draft: '12' })]) {
      const before = player.save;
      expect(player.play({ type: 'arrive' }).save).toBe(before);
    }
  });

  it('replaces a finished game', () => {
    expect(new Player().play({ type: 'giveUp' }, { type: 'arrive' }).game.gaveUp).toBe(false);
  });
});

it('holds Unique from the command line for one run, even for a game that is taken up later', () => {
  const player = new Player('guess-it', UNIQUE).guess('9999').play(DAILY);
  player.runRules = undefined;
  expect(player.play({ type: 'arrive' }).goBack().game.rules).toEqual(UNIQUE);
  expect(player.win().play({ type: 'newGame' }).save).toMatchObject({
    rules: REPEATS,
    game: { rules: REPEATS },
  });
});

describe('help', () => {
  const wasHelped = (player: Player) => player.win().records.map((record) => record.helped);

  it('is not a note, nor an option that showed nothing', () => {
    const player = new Player().options({ beginnerHelp: true }).options({ beginnerHelp: false });
    expect(wasHelped(player.guess('9999').play({ type: 'note', digit: '7', place: null }))).toEqual(
      [false],
    );
  });

  it("is Beginner's help on a game that was gone back to", () => {
    const player = new Player()
      .guess('9999')
      .rules(UNIQUE)
      .options({ beginnerHelp: true })
      .goBack();
    expect(wasHelped(player.options({ beginnerHelp: false }))).toEqual([true]);
  });

  it('is not a hint on an empty board, which tells nothing', () => {
    expect(wasHelped(new Player().play(DAILY, { type: 'takeHint' }))).toEqual([false]);
  });

  it('is a suggested first guess, though the puzzle is left and begun again', () => {
    const player = new Player().play(DAILY, { type: 'takeSuggestion' }).rules(UNIQUE).play(DAILY);
    expect(wasHelped(player)).toEqual([true]);
  });

  it('is a check, which holds a doubtful guess back until the player goes ahead', () => {
    const player = new Player()
      .play({ type: 'setSecret', typed: '1234' })
      .options({ checkGuess: true });
    expect(player.guess('9999', '9123').last.news).toMatchObject({
      kind: 'doubted',
      mismatch: { row: 0 },
    });
    expect(player.game).toMatchObject({ guesses: ['9999'], helped: true });
    expect(player.play({ type: 'guess', anyway: true }).game.guesses).toEqual(['9999', '9123']);
  });
});

it('records how a game was won', () => {
  const player = new Player().guess('9999').win();
  const { id, code } = player.game;
  const skill = { judged: 1, fitted: 1, ideas: ['nothing-right'] };
  const how = { origin: 'random', outcome: 'won', guesses: 2, helped: false };
  expect(player.records).toEqual([
    { kind: 'number', game: 'guess-it', id, code, rules: REPEATS, ...how, skill },
  ]);
});

it.each([{ secret: '123' }, { secret: '1123', rules: UNIQUE }, { guesses: ['12345'] }])(
  'does not load a game that breaks its own rules with %j',
  (damage) => {
    const { save, game } = new Player();
    expect(v.is(NumberSaveSchema, { ...save, game: { ...game, ...damage } })).toBe(false);
  },
);
