import { describe, expect, it } from 'vitest';
import { seededRandom } from '../../base/random';
import { findContradiction } from '../../numbers/check';
import { drawn, frozen, t } from '../../testing';
import { wholeList } from '../../words/types';
import { applyParty, emptyPartySave } from './apply';
import { drawUnplayed, nextWordFrom } from './drawing';
import { highlightsOf } from './highlights';
import { hecklersScore, isOver, resultMessage } from './match';
import { openMatch } from './matches';
import { statusOf } from './news';
import { rowsOf } from './number-turns';
import { offeredGuesses } from './offers';
import { minutesFor, roundNumber } from './schedule';

const HANGMAN = wholeList('hangman');
const player = (name, more = {}) => ({ id: name.toLowerCase(), name, avatar: '🦊', ...more });
const [ANN, BEN] = [player('Ann'), player('Ben')];

/** Every number is 123, and the first seat opens. */
function table(players, options) {
  const random = seededRandom(1);
  const roster = { currentId: players[0].id, players, removed: [] };
  let save = { ...emptyPartySave(), ...options };
  const match = () => openMatch(save);
  const play = (action) => {
    const step = applyParty(frozen(save), { matchId: save.matchId, roster, ...action }, random);
    const [now] = (save = step.save).matches;
    if (now.number)
      save = { ...save, matches: [{ ...now, number: { ...now.number, secret: '123' } }] };
    return step;
  };
  play({ type: 'start', surprises: [], words: HANGMAN, locale: 'en-GB' });
  const number = match().number && { ...match().number, offered: [] };
  save = { ...save, matches: [{ ...match(), number, turn: 0, numberTurn: 0 }] };
  const guess = (typed) => {
    const { problem, news } = play({ type: 'guessNumber', typed });
    return t.text(problem ?? statusOf(match(), news, { game: 'bagels', swapWords: false }));
  };
  const word = (secret, ...tries) => {
    play({ type: 'deal', drawn: drawn(secret) });
    for (const key of tries)
      play(key[1] ? { type: 'guessWord', typed: key } : { type: 'guess', key });
  };
  return { play, match, guess, word, roster };
}

describe('a number', () => {
  it('scores a guess that fits and, more, the one that finds it, and says why', () => {
    const { guess } = table([ANN, BEN], { plays: 'numbers' });
    expect(['456', '417', '189', '123'].map(guess)).toEqual([
      "456: Bagels. A first guess always fits. 6 points to Ann. Ben's turn.",
      "417: Pico. It cannot be 417: guess 1 would then have got “Fermi”. Ann's turn.",
      "189: Fermi. It fits every earlier answer. 6 points to Ann. Ben's turn.",
      'Found it! The number was 123. 12 points to Ben. It is a tie between Ann and Ben!',
    ]);
  });

  it.each([
    ['456', /has been tried/],
    ['45', /needs 3 digits/],
    ['445', /repeated/],
  ])('refuses %s, and the turn stays', (typed, problem) => {
    const { guess, match } = table([ANN, BEN], { plays: 'numbers' });
    guess('456');
    expect([guess(typed), match().turn]).toEqual([expect.stringMatching(problem), 1]);
  });

  it("hands back a Reader's misfit once a turn, with Fair play", () => {
    const { guess, match } = table([ANN, { ...BEN, level: 'reader' }], { plays: 'numbers' });
    guess('456');
    expect(guess('417')).toMatch(/^It cannot be 417.* Have one more try. Ben's turn.$/);
    expect(guess('418')).toMatch(/^418: Pico.*Ann's turn.$/);
    expect(match().number.guesses).toEqual(['456', '418']);
  });

  it('takes from an Early reader only one of her three guesses', () => {
    const { guess, match } = table([ANN, { ...BEN, level: 'early' }], { plays: 'numbers' });
    guess('456');
    expect(guess('465')).toBe('Pick one of the three guesses.');
    guess(match().number.offered[0]);
    expect([match().number.guesses.length, match().number.offered]).toEqual([2, []]);
  });

  it.each([
    [['456'], 2],
    [['124', '153', '623', '132'], 1],
  ])('offers three new guesses after %j, of which %d fit', (guesses, fitting) => {
    const rows = rowsOf({ secret: '123', guesses });
    for (let seed = 0; seed < 20; seed++) {
      const offered = offeredGuesses('bagels', rows, seededRandom(seed));
      expect(new Set([...offered, ...guesses]).size).toBe(guesses.length + 3);
      expect(offered.filter((one) => !findContradiction(rows, one))).toHaveLength(fitting);
    }
  });

  it('goes to the Heckler after ten guesses in All together, and to the family if found', () => {
    const { guess, play, match } = table([ANN, BEN], {
      plays: 'numbers',
      rounds: 2,
      allTogether: true,
    });
    const said = '456 457 458 459 450 465 467 468 469 460'.split(' ').map(guess);
    expect([said.at(-1), guess('123')]).toEqual([
      expect.stringMatching(/No guesses are left. The number was 123.$/),
      'This number is over.',
    ]);
    play({ type: 'moveOn' });
    guess('123');
    expect([match().together, hecklersScore(match())]).toEqual([1, 1]);
    expect(t.text(resultMessage(match()))).toBe('You all win!');
  });

  it('comes twice a round for five, and the turn goes on round the table', () => {
    const { guess, play, match } = table(
      [...'ABCDE'].map((name) => player(name)),
      { plays: 'numbers' },
    );
    ['456', '123'].forEach(guess);
    play({ type: 'moveOn' });
    expect([isOver(match()), roundNumber(match()), match().turn]).toEqual([false, 1, 2]);
  });
});

describe('words and numbers in turn', () => {
  function played() {
    const night = table([ANN, BEN], { plays: 'both', computerDraws: true });
    night.word('cat', 'C', 'Z', 'cat');
    night.word('dog', 'D', 'O', 'G');
    night.word('unwanted');
    night.play({ type: 'moveOn' });
    ['456', '417', '123'].forEach(night.guess);
    return night;
  }

  it('share a scoreboard, and end on a true highlight for each', () => {
    const { match } = played();
    expect(match().seats.map(({ score }) => score)).toEqual([1 + 6 + 12, 7 + 8]);
    expect(highlightsOf(match()).map(t.text)).toEqual([
      'Found the number 123.',
      'Saw CAT with 2 letters still hidden.',
    ]);
  });

  it('can be played again from nothing, but not without a removed player', () => {
    const { match, play, roster } = played();
    const alone = play({ type: 'again', roster: { ...roster, players: [ANN] } });
    expect(t.text(alone.problem)).toMatch(/2 to 8/);
    play({ type: 'again' });
    expect(match()).toMatchObject({
      plays: 'both',
      place: 0,
      feats: [],
      seats: [{ score: 0 }, { score: 0 }],
    });
  });

  it('take as long as their parts', () => {
    const minutes = (plays) => minutesFor({ seats: [1, 2, 3], rounds: 1, plays });
    expect(['words', 'numbers', 'both'].map(minutes)).toEqual([6, 3, 9]);
  });
});

describe("the computer's word", () => {
  const OLA = player('Ola', { locale: 'pl' });

  it.each([
    [OLA, null, 'hangman-pl'],
    [{ ...OLA, level: 'reader' }, null, 'children-pl'],
    [OLA, { ...HANGMAN, categories: ['Mammals'] }, 'hangman-pl'],
    [OLA, wholeList('own-pets'), 'own-pets'],
    [OLA, wholeList('french'), 'french'],
    [ANN, null, 'hangman-en-gb'],
    [ANN, wholeList('hangman-de'), 'hangman-de'],
  ])('for %j, with the choice %j, is from %s', (first, choice, listId) => {
    const { match } = table([first, BEN], { computerDraws: true, choice });
    expect(nextWordFrom(match(), HANGMAN)[0]).toMatchObject({ listId, categories: [] });
  });

  it.each([
    [['dog', 'cat', 'owl'], 'OWL'],
    [['dog', 'cat'], 'CAT'],
  ])('is new to the match, or else its oldest, from %j', async (list, expected) => {
    const { word, match } = table([ANN, BEN], { computerDraws: true, rounds: 2 });
    word('cat', 'cat');
    word('dog', 'dog');
    let place = 0;
    const draw = async () => ({
      drawn: drawn(list[place++ % list.length]),
      isLastOfList: place % list.length === 0,
    });
    expect((await drawUnplayed(match(), [HANGMAN, HANGMAN], draw)).entry.word).toBe(expected);
  });
});
