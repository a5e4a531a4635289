import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { pick, seededRandom } from '../../base/random';
import type { Finished } from '../../family/records';
import { drawn, expectToSurviveSaving, frozen, problemOf, t, valueOf } from '../../testing';
import { wholeList, type WordChoice } from '../../words/types';
import { wordOutcome } from '../../words/word-play';
import { applyParty, emptyPartySave, type PartyAction } from './apply';
import { isOver, movedOn, newMatch, resultMessage } from './match';
import { roundNumber, setterOf } from './schedule';
import { PartySaveSchema, type Match } from './state';
import { startWord } from './word-turns';

const random = seededRandom(1);

const COMPUTER = wholeList('hangman');
const ELEVEN_MISSES = [...'DEFGHIJKLMO'];

/** Each letter of `names` is a seat. */
function setUp(names: string, choice: WordChoice | null = null, rounds = 1) {
  const seats = [...names].map((name) => ({ name, playerId: name.toLowerCase(), avatar: '🦊' }));
  return newMatch(
    { seats, rounds, choice, isFair: false, plays: 'words', numberGame: 'bagels' },
    random,
  );
}

function onWord(word: string, names: string, choice: WordChoice | null = null): Match {
  return startWord(valueOf(setUp(names, choice)), drawn(word));
}

const saveWith = (match: Match) => ({ ...emptyPartySave(), matchId: match.id, matches: [match] });

/** One letter is a guess, and more are a try at the whole word. */
function play(match: Match, typed: string) {
  const action: PartyAction =
    typed.length > 1 ? { type: 'guessWord', typed } : { type: 'guess', key: typed };
  const { save, finished } = applyParty(frozen(saveWith(match)), action, random);
  return { match: save.matches[0], finished };
}

function after(start: Match, ...moves: string[]): Match {
  return moves.reduce((match, typed) => play(match, typed).match, start);
}

const scores = ({ seats }: Match) => seats.map(({ score }) => score);
const next = (match: Match, word: string) => startWord(movedOn(match), drawn(word));

describe('setting up', () => {
  it('takes two to eight players', () => {
    const lineUps = ['A', 'AB', 'ABCDEFGH', 'ABCDEFGHI'];
    expect(lineUps.map((names) => setUp(names).ok)).toEqual([false, true, true, false]);
  });

  it('refuses two players with one name', () => {
    expect(problemOf(setUp('ABa'))).toMatch(/Two players are called a/);
  });

  it.each([0, 1.5, NaN])('refuses %d rounds, which could not be saved', (rounds) => {
    expect(problemOf(setUp('AB', null, rounds))).toMatch(/round/);
  });
});

describe('turns', () => {
  it.each([
    ['sets a word', null, [0, 1, 2, 0, 1, 2], [1, 2, 0, 1, 2, 0]],
    ['starts when the computer draws', COMPUTER, Array(6).fill(null), [0, 1, 2, 0, 1, 2]],
  ])('go so that in each round everyone %s once', (_, choice, setters, starters) => {
    let match = startWord(valueOf(setUp('ABC', choice, 2)), drawn('cat'));
    const words = [match];
    while (words.length < 6) words.push((match = next(after(match, 'cat'), 'cat')));
    expect(words.map(setterOf)).toEqual(setters);
    expect(words.map(({ turn }) => turn)).toEqual(starters);
    expect(words.map(roundNumber)).toEqual([1, 1, 1, 2, 2, 2]);
  });

  it('stay after a right letter', () => {
    expect(after(onWord('banana', 'ABC'), 'A', 'N').turn).toBe(1);
  });

  it.each([
    [['Z'], 2],
    [['Z', 'Q'], 1],
    [['Z', 'Z'], 1],
    [['bandana'], 2],
  ])('pass on the misses %j, skipping the setter', (moves, turn) => {
    expect(after(onWord('banana', 'ABC'), ...moves).turn).toBe(turn);
  });

  it('reach everyone when the computer draws', () => {
    expect(after(onWord('banana', 'ABC', COMPUTER), 'Z', 'Q', 'X').turn).toBe(0);
  });
});

describe('points', () => {
  const banana = onWord('banana', 'ABC');

  it('are one for each tile a letter shows', () => {
    expect(scores(after(banana, 'A', 'Z', 'N'))).toEqual([0, 3, 2]);
  });

  it('are five more for the last letter', () => {
    expect(scores(after(banana, 'A', 'B', 'Z', 'N'))).toEqual([0, 4, 7]);
  });

  it('are the hidden tiles and five more for the whole word, and none for a wrong try', () => {
    expect(scores(after(banana, 'N', 'bandana', 'banana'))).toEqual([0, 2, 9]);
  });

  it('are five to the setter after eleven shared misses', () => {
    expect(scores(after(banana, ...ELEVEN_MISSES.slice(1)))).toEqual([0, 0, 0]);
    expect(scores(after(banana, ...ELEVEN_MISSES))).toEqual([5, 0, 0]);
    expect(scores(after(banana, ...ELEVEN_MISSES.slice(1), 'bandana'))).toEqual([5, 0, 0]);
  });

  it("go to nobody when the computer's word is missed", () => {
    expect(scores(after(onWord('banana', 'AB', COMPUTER), ...ELEVEN_MISSES))).toEqual([0, 0]);
  });
});

describe('the end', () => {
  const first = after(onWord('cat', 'AB'), 'cat');
  const last = next(first, 'dog');

  it('comes when the last word is finished', () => {
    const stages = [first, movedOn(first), last, after(last, 'dog')];
    expect(stages.map(isOver)).toEqual([false, false, false, true]);
  });

  it('is recorded for the family, and not for teams', () => {
    const seats = last.seats.with(0, { name: 'The Reds', playerId: null, score: 9 });
    const { finished } = play({ ...last, seats }, 'dog');
    expect(finished).toMatchObject([{ playerIds: ['b'], winnerIds: [] }]);
  });

  it('names the winner, or a tie', () => {
    expect(t.text(resultMessage(after(next(first, 'dogs'), 'dogs')))).toBe('A wins!');
    expect(t.text(resultMessage(after(last, 'dog')))).toBe('It is a tie between A and B!');
  });
});

it('can save any match at any move, and records it once, never for the Top Ten', () => {
  const anyMatch = fc.record({
    size: fc.integer({ min: 2, max: 8 }),
    rounds: fc.integer({ min: 1, max: 2 }),
    choice: fc.constantFrom(COMPUTER, null),
    seed: fc.nat(),
  });
  fc.assert(
    fc.property(anyMatch, ({ size, rounds, choice, seed }) => {
      const dice = seededRandom(seed);
      const records: Finished[] = [];
      let match = startWord(
        valueOf(setUp('ABCDEFGH'.slice(0, size), choice, rounds)),
        drawn('cab'),
      );
      let words = 1;
      while (!isOver(match)) {
        if (match.word && wordOutcome(match.word) !== 'playing') {
          match = next(match, 'cab');
          words += 1;
        }
        expect(match.turn).not.toBe(setterOf(match));
        const step = play(match, pick([...'ABCXYZ', 'cab', 'dog', 'cow'], dice));
        match = step.match;
        records.push(...step.finished);
        expectToSurviveSaving(PartySaveSchema, saveWith(match));
      }
      const playerIds = [...'abcdefgh'.slice(0, size)];
      const best = Math.max(...scores(match));
      const winnerIds = playerIds.filter((_, seat) => scores(match)[seat] === best);
      expect(words).toBe(size * rounds);
      expect(records).toEqual([
        { kind: 'match', game: 'party', id: match.id, playerIds, winnerIds },
      ]);
    }),
    { numRuns: 25 },
  );
});
