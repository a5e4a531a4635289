import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { expectToSurviveSaving, frozen } from '../../testing';
import { percentage } from './tally';
import { enter, erase, TopTenSchema, undoErase, type TopTen, type TopTenEntry } from './top-ten';

const EMPTY: TopTen = { entries: [], erased: [] };

function game(name: string, tried: number, solved: number): TopTenEntry {
  const details = {
    id: 'game',
    playerId: 'nobody',
    list: { id: 'hangman', name: null },
    date: '2027-01-01T12:00:00.000Z',
    helped: false,
  };
  return { ...details, name, tried, solved, percentage: percentage(solved, tried) };
}

const topTenOf = (...games: TopTenEntry[]) =>
  games.reduce((topTen, next) => enter(frozen(topTen), next), EMPTY);
const namesIn = ({ entries }: TopTen) => entries.map(({ name }) => name).join('');

it.each([
  [1, 1],
  [4, 2],
])('takes a game with %i tried and %i solved', (tried, solved) => {
  expect(topTenOf(game('A', tried, solved)).entries).toEqual([game('A', tried, solved)]);
});

it.each([
  ['no word tried', 0, 0],
  ['under half solved', 3, 1],
  ['a share that only rounds to half', 101, 50],
])('turns away a game with %s', (_, tried, solved) => {
  expect(topTenOf(game('A', tried, solved))).toEqual(EMPTY);
});

it('ranks by words tried, then percentage, then the earlier game', () => {
  const topTen = topTenOf(game('D', 4, 2), game('B', 4, 4), game('C', 4, 4), game('A', 5, 3));
  expect(namesIn(topTen)).toBe('ABCD');
});

it('ranks by the percentage before it is rounded', () => {
  expect(namesIn(topTenOf(game('B', 300, 200), game('A', 300, 201)))).toBe('AB');
});

describe('a full table', () => {
  const nine = [...'ABCDEFGHI'].map((name) => game(name, 9, 9));
  const full = topTenOf(...nine, game('J', 4, 2));

  it('turns away a game that only equals the tenth in words tried', () => {
    expect(namesIn(enter(full, game('K', 4, 4)))).toBe('ABCDEFGHIJ');
  });

  it('drops the tenth for a game with more words tried', () => {
    expect(namesIn(enter(full, game('K', 5, 3)))).toBe('ABCDEFGHIK');
  });
});

describe('an erase', () => {
  const topTen = topTenOf(game('A', 2, 2), game('B', 1, 1));

  it('empties the topTen, and can be undone', () => {
    expect(erase(topTen).entries).toEqual([]);
    expect(undoErase(erase(topTen))).toEqual(topTen);
  });

  it('can still be undone after a second erase, or a game that did not get in', () => {
    expect(undoErase(erase(erase(topTen)))).toEqual(topTen);
    expect(undoErase(enter(erase(topTen), game('C', 1, 0)))).toEqual(topTen);
  });

  it('is final after the next entry', () => {
    expect(namesIn(undoErase(enter(erase(topTen), game('C', 1, 1))))).toBe('C');
  });
});

it('holds the ten longest games that were half solved, whatever is played', () => {
  const anyGame = fc.tuple(fc.nat(8), fc.nat(8)).map(([won, lost]) => game('A', won + lost, won));
  fc.assert(
    fc.property(fc.array(anyGame, { maxLength: 50, size: 'max' }), (games) => {
      const topTen = topTenOf(...games);
      const good = games.filter(({ tried, solved }) => solved / tried >= 0.5);
      const longest = good.map(({ tried }) => tried).sort((a, b) => b - a);
      expect(topTen.entries.map(({ tried }) => tried)).toEqual(longest.slice(0, 10));
      expectToSurviveSaving(TopTenSchema, topTen);
    }),
  );
});
