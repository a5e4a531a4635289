import { expect, it } from 'vitest';
import { seededRandom } from '../../../shared/base/random';
import { applyHangman, emptyHangmanSave } from '../../../shared/games/hangman/apply';
import type { HangmanSave } from '../../../shared/games/hangman/state';
import type { TopTen, TopTenEntry } from '../../../shared/games/hangman/top-ten';
import { drawn, worded } from '../../../shared/testing';
import { menuChoices } from './menu-choices';

const NEW = emptyHangmanSave('hangman');
const NO_SCORES: TopTen = { entries: [], erased: [] };
const SCORE: TopTenEntry = {
  id: 'game',
  name: 'Ann',
  tried: 1,
  solved: 1,
  percentage: 100,
  playerId: 'nobody',
  list: { id: 'hangman', name: null },
  date: '2027-01-01T12:00:00.000Z',
  helped: false,
};

function dimmed(save: HangmanSave, topTen: TopTen | undefined): string {
  return menuChoices(save, topTen, false)
    .flatMap(({ key, needs }) => (needs ? key : []))
    .join('');
}

it('offers the nine choices, and says what each dimmed one needs', () => {
  expect(worded(menuChoices(NEW, NO_SCORES, false))).toEqual([
    { key: 'A', label: 'New/First Game' },
    { key: 'B', label: 'New Player' },
    { key: 'C', label: 'Continue Game', needs: 'Needs a paused game' },
    { key: 'D', label: 'View Words Tried', needs: 'Needs a finished word' },
    { key: 'E', label: 'View Top Ten', needs: 'Needs a score first' },
    { key: 'F', label: 'Erase Top Ten', needs: 'Needs a score first' },
    { key: 'G', label: 'Help/Information' },
    { key: 'H', label: 'Turn Sound ON' },
    { key: 'I', label: 'Exit The Program' },
  ]);
});

it('offers to turn the sound off while it is on', () => {
  expect(worded(menuChoices(NEW, NO_SCORES, true))).toContainEqual({
    key: 'H',
    label: 'Turn Sound OFF',
  });
});

it('can continue a paused game', () => {
  const start = { type: 'start', track: 'game', drawn: drawn('cat') } as const;
  const { game } = applyHangman('hangman', NEW, start, seededRandom(1)).save;
  expect(dimmed({ ...NEW, game }, NO_SCORES)).toBe('DEF');
});

it('can view the words of the game just ended', () => {
  expect(dimmed({ ...NEW, lastTried: [{ word: 'CAT', solved: true }] }, NO_SCORES)).toBe('CEF');
});

it('can view and erase the Top Ten only while it has a score', () => {
  expect(dimmed(NEW, { entries: [SCORE], erased: [] })).toBe('CD');
  expect(dimmed(NEW, { entries: [], erased: [SCORE] })).toBe('CDEF');
  expect(dimmed(NEW, undefined)).toBe('CDEF');
});
