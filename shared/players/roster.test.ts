import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { seededRandom } from '../base/random';
import { expectToSurviveSaving, frozen, problemOf, t, valueOf } from '../testing';
import {
  addPlayer,
  bringBackPlayer,
  editPlayer,
  erasePlayer,
  guestRoster,
  namesOf,
  pickOrAddPlayer,
  removePlayer,
  RosterSchema,
  selectPlayer,
  type Roster,
} from './roster';

const random = seededRandom(1);
const SURPRISES = t.lines('name.surprises');
const NOW = new Date('2026-03-01T18:00:00Z');
const ANN = { id: 'ann', name: 'Ann', avatar: '🦊' } as const;
const BEN = { id: 'ben', name: 'Ben', avatar: '🐼' } as const;
const FAMILY: Roster = frozen({ currentId: 'ben', players: [ANN, BEN], removed: [] });

function named(...names: string[]): Roster {
  return names.reduce(
    (roster, name) => valueOf(pickOrAddPlayer(frozen(roster), name, SURPRISES, random)),
    guestRoster('guest'),
  );
}

describe('giving a name', () => {
  it('names the guest, who keeps their id and so their games', () => {
    expect(named('Ann')).toMatchObject({
      currentId: 'guest',
      players: [{ id: 'guest', name: 'Ann' }],
    });
  });

  it('picks a known player in any letter case', () => {
    expect(valueOf(pickOrAddPlayer(FAMILY, ' ANN ', SURPRISES, random))).toEqual({
      ...FAMILY,
      currentId: 'ann',
    });
  });

  it('adds and picks a new player, with an avatar of their own', () => {
    const { currentId, players } = valueOf(pickOrAddPlayer(FAMILY, 'Cy', SURPRISES, random));
    expect(players).toEqual([ANN, BEN, { id: currentId, name: 'Cy', avatar: '🐸' }]);
  });

  it('makes a new player for each empty name, past the last avatar', () => {
    const roster = named(...Array<string>(30).fill(''));
    expect(roster.players).toHaveLength(30);
    expectToSurviveSaving(RosterSchema, roster);
  });

  it('treats names that mean something to a program like any other', () => {
    const { players } = named('__proto__', 'constructor', '../Ann', '__proto__');
    expect(players.map(({ name }) => name)).toEqual(['__proto__', 'constructor', '../Ann']);
  });

  it('can save any names, and finds each player again by theirs', () => {
    fc.assert(
      fc.property(fc.array(fc.string({ unit: 'binary' })), (names) => {
        const roster = named(...names);
        expectToSurviveSaving(RosterSchema, roster);
        for (const { id, name } of roster.players) {
          expect(valueOf(pickOrAddPlayer(roster, name ?? '', SURPRISES, random)).currentId).toBe(
            id,
          );
        }
      }),
    );
  });
});

it('switches only to a player who exists', () => {
  expect(selectPlayer(FAMILY, 'ann').currentId).toBe('ann');
  expect(selectPlayer(FAMILY, 'nobody').currentId).toBe('ben');
});

describe('editing', () => {
  it('changes that player alone, even to their own name in another case', () => {
    expect(valueOf(editPlayer(FAMILY, { ...ANN, name: ' ANN ', avatar: '🤖' }))).toEqual({
      currentId: 'ben',
      players: [{ id: 'ann', name: 'ANN', avatar: '🤖' }, BEN],
      removed: [],
    });
  });

  it("refuses another player's name", () => {
    expect(problemOf(editPlayer(FAMILY, { ...ANN, name: 'ben' }))).toMatch(/already/);
  });
});

describe('removing', () => {
  it('another player leaves the current one playing', () => {
    const three = valueOf(pickOrAddPlayer(FAMILY, 'Cy', SURPRISES, random));
    expect(removePlayer(three, 'ben', NOW, random).currentId).toBe(three.currentId);
  });

  it('the current player hands over to another', () => {
    expect(removePlayer(FAMILY, 'ben', NOW, random)).toMatchObject({
      currentId: 'ann',
      players: [ANN],
    });
  });

  it('the last player leaves a new guest, with none of their games', () => {
    const { currentId, players } = removePlayer(named('Ann'), 'guest', NOW, random);
    expect(players).toMatchObject([{ id: currentId, name: null }]);
    expect(currentId).not.toBe('guest');
  });
});

describe('a name that is refused', () => {
  it('is an empty one for a player who has a name, though a guest may stay a guest', () => {
    expect(problemOf(editPlayer(FAMILY, { ...ANN, name: ' ' }))).toMatch(/needs a name/);
    const guest = valueOf(
      editPlayer(guestRoster('guest'), { id: 'guest', name: '', avatar: '🐸' }),
    );
    expect(guest.players).toEqual([{ id: 'guest', name: null, avatar: '🐸' }]);
  });

  it('is a known one for a new player', () => {
    expect(problemOf(addPlayer(FAMILY, 'ann', SURPRISES, random))).toMatch(/already a player/);
  });
});

describe('a removed player', () => {
  const without = removePlayer(FAMILY, 'ben', NOW, random);

  it('can be brought back until they are deleted for good', () => {
    expect(bringBackPlayer(without, 'ben')).toEqual({ ...FAMILY, currentId: 'ann' });
    expect(erasePlayer(without, 'ben').removed).toEqual([]);
    expect(erasePlayer(FAMILY, 'ben')).toEqual(FAMILY);
  });

  it('comes back beside someone who has taken their name', () => {
    const taken = valueOf(addPlayer(without, 'Ben', SURPRISES, random));
    expect(namesOf(bringBackPlayer(taken, 'ben').players)).toEqual(['Ann', 'Ben', 'Ben (2)']);
  });
});

it.each([
  ['a current player who is missing', { currentId: 'cy', players: [ANN] }],
  ['one id twice', { currentId: 'ann', players: [ANN, ANN] }],
])('puts right a roster with %s', (_, roster) => {
  const mended = { currentId: 'ann', players: [ANN], removed: [] };
  expect(v.parse(RosterSchema, { ...roster, removed: [] })).toEqual(mended);
});

it('does not load a roster with an id that is a path', () => {
  const players = [{ ...ANN, id: '../a' }];
  expect(v.is(RosterSchema, { currentId: 'ann', players, removed: [] })).toBe(false);
});

it('gives each of 25 players an avatar of their own', () => {
  let roster = guestRoster('first');
  for (let count = 0; count < 25; count++)
    roster = valueOf(addPlayer(roster, `P${count}`, [], Math.random));
  expect(new Set(roster.players.map(({ avatar }) => avatar)).size).toBe(25);
});
