import type { TopTen } from '../../shared/hangman/top-ten';
import { wordsTried } from '../../shared/hangman/game';
import type { HangmanSave } from '../../shared/hangman/state';

export type MenuKey = 'A' | 'B' | 'C' | 'D' | 'E' | 'F' | 'G' | 'H' | 'I';

export interface MenuChoice {
  key: MenuKey;
  label: string;
  /** Why it cannot be used yet. */
  needs?: string;
}

export function menuChoices(
  save: HangmanSave,
  topTen: TopTen | undefined,
  soundIsOn: boolean,
): MenuChoice[] {
  const needsScore = topTen?.entries.length ? undefined : 'Needs a score first';
  return [
    { key: 'A', label: 'New/First Game' },
    { key: 'B', label: 'New Player' },
    { key: 'C', label: 'Continue Game', needs: save.game ? undefined : 'Needs a paused game' },
    {
      key: 'D',
      label: 'View Words Tried',
      needs: wordsTried(save).length > 0 ? undefined : 'Needs a finished word',
    },
    { key: 'E', label: 'View Top Ten', needs: needsScore },
    { key: 'F', label: 'Erase Top Ten', needs: needsScore },
    { key: 'G', label: 'Help/Information' },
    { key: 'H', label: `Turn Sound ${soundIsOn ? 'OFF' : 'ON'}` },
    { key: 'I', label: 'Exit The Program' },
  ];
}
