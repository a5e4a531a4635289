import { expect, it } from 'vitest';
import { pick, seededRandom } from '../../base/random';
import { findContradiction } from '../../numbers/check';
import { frozen } from '../../testing';
import { isOpened, rowsOfSafe } from './ladder';
import { levelAt } from './levels';
import { explainedRows, pointedDigit, type PictureSafesAction } from './picture-apply';
import { PICTURE_SAFES } from './picture-descriptor';
import type { PictureSafe } from './picture-state';

class Child {
  save = PICTURE_SAFES.emptySave();
  readonly random = seededRandom(1);

  do(action: PictureSafesAction) {
    this.save = PICTURE_SAFES.apply(frozen(this.save), action, this.random).save;
    return this.save.safe;
  }

  pick(digits: string) {
    return [...digits].map((digit) => this.do({ type: 'pick', digit })).at(-1);
  }

  /** Gives the safe as it opened. */
  open(choose: (safe: PictureSafe) => string) {
    let safe = this.do({ type: 'begin' });
    for (let picks = 0; !isOpened(safe) && picks < 200; picks++) safe = this.pick(choose(safe));
    expect(isOpened(safe)).toBe(true);
    return safe;
  }

  knowing = ({ secret }: PictureSafe) => secret;
  blind = ({ level }: PictureSafe) => pick([...levelAt(level).shape.digits], this.random);
}

it('begins with an example that shows every answer, and takes only the animal pointed to', () => {
  const child = new Child();
  const safe = child.do({ type: 'begin' });
  expect(rowsOfSafe(safe).map(({ score }) => `${score.right} ${score.inPlace}`)).toEqual([
    '0 0',
    '1 1',
    '2 0',
  ]);
  expect([explainedRows(safe), pointedDigit(safe)]).toEqual([[0, 1, 2], '1']);
  expect(child.pick('3214')).toMatchObject({ picked: '1', tries: [] });
  expect(isOpened(child.pick('2'))).toBe(true);
  const next = child.do({ type: 'begin' });
  expect([explainedRows(next), pointedDigit(next)]).toEqual([[], undefined]);
});

it('answers a wrong try with a row that rules it out, and in the end with the hand', () => {
  const child = new Child();
  child.open(child.knowing);
  const { secret, guesses } = child.do({ type: 'begin' });
  const wrong = [...secret].reverse().join('');
  const once = child.pick(wrong);
  expect(explainedRows(once)).toEqual([findContradiction(rowsOfSafe(once), wrong).row]);
  const stuck = child.pick(wrong.repeat(guesses.length));
  expect([explainedRows(stuck).length, pointedDigit(stuck)]).toEqual([guesses.length, secret[0]]);
});

it('goes up a level after a good round as far as the third, and down for a child who picks blindly', () => {
  const child = new Child();
  const levels = (count: number, choose: (safe: PictureSafe) => string) =>
    Array.from({ length: count }, () => child.open(choose).level).join('');
  expect(levels(20, child.knowing)).toBe('11111222223333333333');
  expect(levels(30, child.blind)).toBe(`3333322222${'1'.repeat(20)}`);
});

it('takes an animal back with those after it, and ignores one that is in or not in play', () => {
  const child = new Child();
  child.save = { ...child.save, level: 3 };
  child.do({ type: 'begin' });
  expect(child.pick('4492').picked).toBe('42');
  expect(child.do({ type: 'takeBack', digit: '4' }).picked).toBe('');
});
