import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { seededRandom } from '../random';
import { expectToSurviveSaving, frozen, problemOf, valueOf } from '../testing';
import {
  editPlayer,
  guestRoster,
  pickOrCreate,
  removePlayer,
  RosterSchema,
  selectPlayer,
  type Roster,
} from './roster';

const random = seededRandom(1);
const ANN = { id: 'ann', name: 'Ann', avatar: '🦊' } as const;
const BEN = { id: 'ben', name: 'Ben', avatar: '🐼' } as const;
const FAMILY: Roster = frozen({ currentId: 'ben', players: [ANN, BEN] });

function named(...names: string[]): Roster {
  return names.reduce(
    (roster, name) => valueOf(pickOrCreate(frozen(roster), name, random)),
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
    expect(valueOf(pickOrCreate(FAMILY, ' ANN ', random))).toEqual({ ...FAMILY, currentId: 'ann' });
  });

  it('adds and picks a new player, with an avatar of their own', () => {
    const { currentId, players } = valueOf(pickOrCreate(FAMILY, 'Cy', random));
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
          expect(valueOf(pickOrCreate(roster, name ?? '', random)).currentId).toBe(id);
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
    expect(valueOf(editPlayer(FAMILY, { ...ANN, name: ' ANN ', avatar: '🤖' }, random))).toEqual({
      currentId: 'ben',
      players: [{ id: 'ann', name: 'ANN', avatar: '🤖' }, BEN],
    });
  });

  it("refuses another player's name", () => {
    expect(problemOf(editPlayer(FAMILY, { ...ANN, name: 'ben' }, random))).toMatch(/already/);
  });
});

describe('removing', () => {
  it('another player leaves the current one playing', () => {
    const three = valueOf(pickOrCreate(FAMILY, 'Cy', random));
    expect(removePlayer(three, 'ben', random).currentId).toBe(three.currentId);
  });

  it('the current player hands over to another', () => {
    expect(removePlayer(FAMILY, 'ben', random)).toEqual({ currentId: 'ann', players: [ANN] });
  });

  it('the last player leaves a new guest, with none of their games', () => {
    const { currentId, players } = removePlayer(named('Ann'), 'guest', random);
    expect(players).toMatchObject([{ id: currentId, name: null }]);
    expect(currentId).not.toBe('guest');
  });
});

it.each([
  ['a current player who is missing', { currentId: 'cy', players: [ANN] }],
  ['one id twice', { currentId: 'ann', players: [ANN, ANN] }],
  ['an id that is a path', { currentId: '../a', players: [{ ...ANN, id: '../a' }] }],
])('does not load a roster with %s', (_, roster) => {
  expect(v.is(RosterSchema, roster)).toBe(false);
});
