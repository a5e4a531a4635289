import { expect, it } from 'vitest';
import { skillShown } from '../coach/skill';
import { rowsFor } from '../coach/trials';
import { CLASSIC_RULES, shapeOf } from '../numbers/rules';
import { skillIn } from './skill';

const shown = (wasHelped: boolean, ...guesses: string[]) =>
  skillShown(shapeOf(CLASSIC_RULES.bagels), rowsFor('029', ...guesses), wasHelped);

function entry(day: number, skill, details = {}) {
  const played = {
    kind: 'number',
    game: 'bagels',
    origin: 'random',
    code: null,
    skill,
    ...details,
  };
  return { at: new Date(2026, 5, day, 23, 30).toISOString(), played };
}

it('credits an idea that the guesses act on, but not with help, nor once a guess goes against it', () => {
  expect(shown(false, '345', '029')).toEqual({ judged: 1, fitted: 1, ideas: ['nothing-right'] });
  expect(shown(true, '345', '029')).toEqual({ judged: 1, fitted: 1, ideas: [] });
  const careless = shown(false, '345', '678', '321', '029');
  expect(careless).toMatchObject({ judged: 3, fitted: 2 });
  expect(careless.ideas).not.toContain('nothing-right');
});

it('adds up by weeks that begin on Monday, without old records, replays or other games', () => {
  const skill = { judged: 4, fitted: 3, ideas: ['one-row'] };
  const history = [
    entry(1, undefined),
    entry(1, skill, { code: 'RW6-107' }),
    entry(7, skill),
    entry(8, { judged: 2, fitted: 0, ideas: [] }),
    entry(8, skill, { code: 'RW6-107', origin: 'puzzle' }),
    entry(8, skill, { game: 'guess-it' }),
  ];
  expect(skillIn(history, 'bagels')).toEqual({
    weeks: [
      { start: new Date(2026, 5, 1), judged: 8, fitted: 6 },
      { start: new Date(2026, 5, 8), judged: 2, fitted: 0 },
    ],
    ideas: [{ idea: 'one-row', games: 2 }],
  });
});
