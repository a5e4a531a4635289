import { describe, expect, it } from 'vitest';
import { seededRandom } from '../../base/random';
import { drawn, frozen, t } from '../../testing';
import { wholeList } from '../../words/types';
import { applyParty, emptyPartySave, rulesOf } from './apply';
import { PARTY } from './descriptor';
import { lineUpOf } from './line-up';
import { openMatch } from './matches';

const random = seededRandom(1);
const SURPRISES = t.lines('name.surprises');
const KID = { id: 'kid', name: 'Kit', avatar: '🦊', level: 'early' };
const MUM = { id: 'mum', name: 'Mum', avatar: '🐼' };
const rosterOf = (...players) => ({ currentId: players[0].id, players, removed: [] });
const FAMILY = rosterOf(KID, MUM);

const after = (save, ...actions) =>
  actions.reduce((now, action) => applyParty(frozen(now), action, random).save, save);
const seat = (change, roster = FAMILY) => ({ type: 'seat', change, roster });
const start = (roster = FAMILY) => ({
  type: 'start',
  roster,
  surprises: SURPRISES,
  words: wholeList('hangman'),
});
const typed = (...names) =>
  after(
    emptyPartySave(),
    ...names.slice(2).map(() => seat({ type: 'addSeat' })),
    ...names.map((name, place) => seat({ type: 'nameSeat', seat: place, typed: name })),
  );
const seated = (save, roster = FAMILY) =>
  openMatch(after(save, start(roster))).seats.map(({ name, playerId }) => `${name}:${playerId}`);

describe('a line-up', () => {
  it('knows the family as their names are typed, and gives a guest a free avatar', () => {
    const save = typed(' KIT ', 'The Reds');
    expect(lineUpOf(save, FAMILY)[0].name).toBe(' KIT ');
    expect(openMatch(after(save, start())).seats).toEqual([
      { name: 'Kit', playerId: 'kid', avatar: '🦊', level: 'early', score: 0 },
      { name: 'The Reds', playerId: null, avatar: '🐸', score: 0 },
    ]);
  });

  it('follows a rename with Fair play still on, whoever takes the old name', () => {
    const roster = rosterOf({ ...KID, name: 'Kitty' }, MUM, {
      id: 'new',
      name: 'Kit',
      avatar: '🐸',
    });
    expect(seated(typed('Kit', 'Mum'), roster)).toEqual(['Kitty:kid', 'Mum:mum']);
    expect(rulesOf(typed('Kit', 'Mum'), roster).isFair).toBe(true);
  });

  it("gives a guest's seat to a player of that name only when they are chosen", () => {
    const [save, roster] = [typed('Kit', 'Gran'), rosterOf(KID, { ...MUM, name: 'Gran' })];
    expect(seated(save, roster)).toEqual(['Kit:kid', 'Gran:null']);
    const chosen = after(save, seat({ type: 'togglePlayer', playerId: 'mum' }, roster));
    expect(seated(chosen, roster)).toEqual(['Kit:kid', 'Gran:mum']);
  });

  it('gives a guest a level, which turns Fair play on and is not taken from the family', () => {
    const level = (place) => seat({ type: 'levelGuest', seat: place, level: 'reader' });
    const save = after(typed('Mum', 'Cousin'), level(0), level(1), start());
    expect(openMatch(save).seats.map(({ level }) => level)).toEqual([undefined, 'reader']);
    expect(openMatch(save).isFair).toBe(true);
  });

  it('leaves out a removed player, and keeps two seats', () => {
    expect(lineUpOf(typed('Kit', 'Mum'), rosterOf(MUM)).map(({ name }) => name)).toEqual([
      'Mum',
      '',
    ]);
  });

  it('gives blank seats surprise names that no other seat and none of the family has', () => {
    const roster = rosterOf({ ...MUM, name: 'Hey You' });
    const { save } = applyParty(typed('', '', 'captain vowel'), start(roster), () => 0);
    expect(openMatch(save).seats.map(({ name }) => name)).toEqual([
      ...SURPRISES.slice(2, 4),
      'captain vowel',
    ]);
  });

  it.each([
    [typed('Kit', 'x'.repeat(61)), start(), /60 characters/],
    [typed(...'ABCDEFGH'), seat({ type: 'togglePlayer', playerId: 'mum' }), /2 to 8/],
  ])('refuses too long a name, and a ninth seat', (save, action, problem) => {
    expect(t.text(applyParty(save, action, random).problem)).toMatch(problem);
  });
});

describe('a waiting match', () => {
  const first = after(typed('Kit', 'Gran'), start());

  it('is there to continue for those with a seat, and for no others', () => {
    const anothers = { ...emptyPartySave(), matches: first.matches };
    expect(['kid', 'mum'].map((id) => PARTY.isInProgress(anothers, id))).toEqual([true, false]);
    expect(after(anothers, { type: 'arrive', playerId: 'kid' }).matchId).toBe(first.matchId);
  });

  it('outlasts the start and the end of another', () => {
    const second = after(first, { type: 'open', matchId: null }, start());
    expect(second.matches).toHaveLength(2);
    expect(after(second, { type: 'end' }).matches).toEqual(first.matches);
  });

  it('takes no word that was drawn for another', () => {
    expect(after(first, { type: 'deal', matchId: 'other', drawn: drawn('cat') })).toEqual(first);
  });
});
