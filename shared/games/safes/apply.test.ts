import { describe, expect, it } from 'vitest';
import { seededRandom } from '../../base/random';
import { t } from '../../testing';
import { toldAt, applySafes, type SafesAction } from './apply';
import { SAFES } from './descriptor';
import { highestUnlocked, safeAt, standingAt } from './ladder';

function player() {
  const random = seededRandom(1);
  const state = { save: SAFES.emptySave() };
  const play = (action: SafesAction) => {
    const step = applySafes(state.save, action, random);
    state.save = step.save;
    return step;
  };
  /** Whatever is made gets the same rows, so that the tests can name their numbers. */
  const begin = (level = 1) => {
    play({ type: 'begin', level });
    Object.assign(safeAt(state.save, level), { guesses: ['13', '14'], secret: '24' });
  };
  const hint = (digit: string) =>
    play({ type: 'takeHint', level: 1, facts: [{ kind: 'absent', digit }] });
  const attempt = (draft: string, level = 1) => (
    play({ type: 'type', level, draft }),
    play({ type: 'try', level })
  );
  const open = (level = 1) => (begin(level), attempt('24', level));
  return { state, play, hint, begin, attempt, open };
}

describe('a try', () => {
  it('that is wrong names the row that rules it out', () => {
    const { begin, attempt } = player();
    begin();
    expect(attempt('42').news).toEqual({
      kind: 'ruledOut',
      guess: '42',
      mismatch: { row: 1, wouldScore: { right: 1, inPlace: 0 } },
    });
  });

  it.each([
    ['', 'The number needs 2 digits, and you have 0.'],
    ['27', '7 is not in play here. Use 1, 2, 3 and 4.'],
    ['22', 'A digit is repeated. Use each digit only once.'],
  ])('of "%s" is refused, and costs nothing', (draft, why) => {
    const { begin, attempt } = player();
    begin();
    expect(t.text(attempt(draft).problem)).toBe(why);
    expect(attempt('24').finished).toMatchObject([{ stars: 3 }]);
  });
});

it.each([
  [[], 0, 3],
  [['42', '42', '42'], 0, 2],
  [['42'], 1, 2],
  [['42', '12'], 1, 1],
])('wrong tries %j and %i hints earn %i stars', (tries, hints, stars) => {
  const { hint, begin, attempt, open } = player();
  open();
  begin();
  for (const draft of tries) attempt(draft);
  for (const digit of '13'.slice(0, hints)) hint(digit);
  expect(attempt('24').finished).toMatchObject([{ stars }]);
});

it('charges once for a hint, however often it is read, and not for one that tells nothing', () => {
  const { state, play, hint, begin, open } = player();
  open();
  begin();
  for (const digit of '1313') hint(digit);
  play({ type: 'takeHint', level: 1, facts: [] });
  expect(safeAt(state.save, 1).hints).toBe(2);
});

it('keeps a digit in view once a hint has placed it', () => {
  const { state, play, begin, open } = player();
  open();
  begin();
  play({ type: 'takeHint', level: 1, facts: [{ kind: 'in-place', digit: '4', place: 1 }] });
  expect([0, 1].map((place) => toldAt(safeAt(state.save, 1), place))).toEqual([undefined, '4']);
});

describe('the ladder', () => {
  it('guides the first safe of a level that teaches something, and its hints are free', () => {
    const { state, hint, begin, attempt } = player();
    begin();
    hint('1');
    expect(safeAt(state.save, 1).notes).toEqual([{ digit: '1', place: null, says: 'out' }]);
    expect(attempt('24').finished).toMatchObject([{ stars: 3 }]);
    begin();
    expect(safeAt(state.save, 1).isGuided).toBe(false);
  });

  it('unlocks the next level with the fifth safe, and counts each safe once', () => {
    const { state, open, attempt } = player();
    expect([1, 2, 3, 4, 5, 6].map(() => open().news.unlocked)).toEqual([
      null,
      null,
      null,
      null,
      2,
      null,
    ]);
    attempt('24');
    expect(standingAt(state.save, 1)).toMatchObject({ opened: 6, stars: 18 });
  });

  it('keeps a guided case out of the notes until it has been walked through', () => {
    const { state, play, begin } = player();
    begin();
    play({ type: 'takeHint', level: 1, facts: [{ kind: 'absent', digit: '1' }], isMidway: true });
    expect(safeAt(state.save, 1).notes).toEqual([]);
  });

  it("gives a level's sticker with its fifth safe alone", () => {
    const { open } = player();
    const won = [1, 2, 3, 4, 5, 6].map(() => SAFES.attemptOf(open().finished[0], '').solved);
    expect(won.map((solved) => solved?.picture ?? '').join()).toBe(',,,,🗝️,');
  });

  it('records the ideas of a safe only if it was opened unaided at the first try', () => {
    const { begin, attempt, open } = player();
    const skills = [open(), open(), (begin(), attempt('42'), attempt('24'))].map(
      ({ finished }) => finished[0].skill,
    );
    expect(skills).toEqual([
      { judged: 1, fitted: 1, ideas: [] },
      { judged: 1, fitted: 1, ideas: ['nothing-right', 'one-row'] },
      { judged: 2, fitted: 1, ideas: [] },
    ]);
  });

  it('lets a player skip ahead, without a guide', () => {
    const { state, open } = player();
    open(2);
    expect([highestUnlocked(state.save), standingAt(state.save, 2).wasGuided]).toEqual([2, false]);
  });

  it('keeps a shut safe while another level is played', () => {
    const { state, begin, attempt, open } = player();
    begin();
    attempt('42');
    open(2);
    begin();
    expect(safeAt(state.save, 1).tries).toEqual(['42']);
  });
});
