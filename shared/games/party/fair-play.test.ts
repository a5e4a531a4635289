import { describe, expect, it } from 'vitest';
import { pick, seededRandom } from '../../base/random';
import type { Player } from '../../players/roster';
import { drawn, t } from '../../testing';
import { wholeList } from '../../words/types';
import { tilesIn, wordOutcome } from '../../words/word-play';
import { applyParty, emptyPartySave, rulesOf, type PartyAction, type PartyOptions } from './apply';
import { nextWordFrom } from './drawing';
import { keysOnOffer, mayTryWholeWord } from './fair-play';
import { isOver, resultMessage } from './match';

const FAMILY: Player[] = [
  { id: 'kid', name: 'Kid', avatar: '🦊', level: 'early' },
  { id: 'mum', name: 'Mum', avatar: '🐼', level: 'grownUp' },
];

const rosterOf = (players: Player[]) => ({ currentId: 'kid', players, removed: [] });

function table(options: PartyOptions = {}, seed = 1) {
  const random = seededRandom(seed);
  const state = { save: { ...emptyPartySave(), ...options }, records: [] };
  const play = (action: PartyAction) => {
    const step = applyParty(state.save, { matchId: state.save.matchId, ...action }, random);
    state.save = step.save;
    state.records.push(...step.finished);
    return step;
  };
  play({ type: 'start', roster: rosterOf(FAMILY), surprises: [], words: wholeList('hangman') });
  return { state, play, random, match: () => state.save.matches[0] };
}

describe('Fair play', () => {
  it('is on, with the computer drawing, only when the levels differ', () => {
    const noLevels = FAMILY.map((player) => ({ ...player, level: undefined }));
    expect(rulesOf(emptyPartySave(), rosterOf(FAMILY))).toEqual({
      isFair: true,
      computerDraws: true,
    });
    expect(rulesOf(emptyPartySave(), rosterOf(noLevels))).toEqual({
      isFair: false,
      computerDraws: false,
    });
    expect(rulesOf({ ...emptyPartySave(), fairPlay: false }, rosterOf(FAMILY)).isFair).toBe(false);
  });

  function weakGuessersShare(fairPlay: boolean, triesWholeWord: boolean) {
    const turns = [0, 0];
    for (let seed = 0; seed < 30; seed++) {
      const { play, match, random } = table({ fairPlay, computerDraws: true, rounds: 3 }, seed);
      while (!isOver(match())) {
        play({
          type: 'deal',
          drawn: drawn(pick(['cat', 'frog', 'elephant', 'rule of thumb'], random)),
        });
        for (
          let { word, turn } = match();
          wordOutcome(word) === 'playing';
          { word, turn } = match()
        ) {
          const open = (keys: string[]) =>
            keys.filter((key) => key && ![...word.found, ...word.missed].includes(key));
          turns[turn] += 1;
          if (turn === 0) play({ type: 'guess', key: pick(open(keysOnOffer(match())), random) });
          else if (triesWholeWord && mayTryWholeWord(match()))
            play({ type: 'guessWord', typed: word.drawn.entry.word });
          else play({ type: 'guess', key: open(tilesIn(word.drawn).map(({ key }) => key))[0] });
        }
      }
    }
    return turns[0] / (turns[0] + turns[1]);
  }

  it.each([false, true])(
    'gives a weak guesser two turns in five against a perfect one, who tries whole words: %s',
    (triesWholeWord) => {
      expect(weakGuessersShare(true, triesWholeWord)).toBeGreaterThanOrEqual(0.4);
    },
  );

  it('is needed: without it, one who takes a word letter by letter has most of the turns', () => {
    expect(weakGuessersShare(false, false)).toBeLessThan(0.4);
  });

  it('gives an Early reader a short word to start, and fewer keys on their turn', () => {
    const { play, match } = table();
    const nextList = () => nextWordFrom(match(), wholeList('french'))[0];
    expect(nextList()).toEqual({ ...wholeList('children'), longest: 4 });
    play({ type: 'deal', drawn: drawn('cat') });
    expect(keysOnOffer(match())).toHaveLength(10);
    expect(t.text(play({ type: 'guessWord', typed: 'cat' }).problem)).toContain(
      'Everyone has a turn',
    );
    play({ type: 'guess', key: 'C' });
    expect(keysOnOffer(match())).toHaveLength(26);
    for (const key of 'AT') play({ type: 'guess', key });
    expect(nextList()).toEqual(wholeList('hangman'));
  });

  it('answers a letter outside her keys, which costs nothing', () => {
    const { play, match } = table();
    play({ type: 'deal', drawn: drawn('cat') });
    const before = match();
    const key = before.word.drawn.alphabet.keys.find((one) => !keysOnOffer(before).includes(one));
    expect(t.text(play({ type: 'guess', key }).problem)).toContain(
      `${key} is not one of your keys`,
    );
    expect(match()).toBe(before);
  });

  it('adds to her points only while a higher level is ahead', () => {
    const { play } = table();
    play({ type: 'deal', drawn: drawn('bananas split') });
    const points = [...'BANSP'].map((key) => play({ type: 'guess', key }).news.award.points);
    expect(points).toEqual([1, 3, 2 + 6, 2, 1]);
  });
});

it.each([
  [['A', 'BCDEFGHIJKL'], 'You all win!', ['kid', 'mum']],
  [['BCDEFGHIJKL', 'BCDEFGHIJKL'], 'The Heckler wins this time.', []],
])('has the family win or lose as one in All together: %j', (words, result, winnerIds) => {
  const { play, match, state } = table({ allTogether: true, fairPlay: false });
  for (const keys of words) {
    play({ type: 'deal', drawn: drawn('a') });
    for (const key of keys) play({ type: 'guess', key });
  }
  expect([t.text(resultMessage(match())), state.records.at(-1).winnerIds]).toEqual([
    result,
    winnerIds,
  ]);
});

it('gives a picked picture’s sticker to those who guessed it', () => {
  const { play, state } = table({ fairPlay: false });
  const cat = drawn('cat');
  play({ type: 'deal', drawn: { ...cat, entry: { ...cat.entry, picture: '🐱' } } });
  play({ type: 'guessWord', typed: 'cat' });
  expect(state.records).toMatchObject([{ playerIds: ['mum'], picture: '🐱' }]);
});
