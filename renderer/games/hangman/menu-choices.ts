import { message, type Message } from '../../../shared/base/message';
import type { HangmanSave } from '../../../shared/games/hangman/state';
import { wordsTried } from '../../../shared/games/hangman/tally';
import type { TopTen } from '../../../shared/games/hangman/top-ten';

export type MenuKey = 'A' | 'B' | 'C' | 'D' | 'E' | 'F' | 'G' | 'H' | 'I';

export interface MenuChoice {
  key: MenuKey;
  label: Message;
  /** Why it cannot be used yet. */
  needs?: Message;
}

export function menuChoices(
  save: HangmanSave,
  topTen: TopTen | undefined,
  soundIsOn: boolean,
): MenuChoice[] {
  const needsScore = topTen?.entries.length ? undefined : message('menu.needsScore');
  const needsGame = save.game ? undefined : message('menu.needsGame');
  const needsWord = wordsTried(save).length > 0 ? undefined : message('menu.needsWord');
  return [
    { key: 'A', label: message('menu.newGame') },
    { key: 'B', label: message('menu.newPlayer') },
    { key: 'C', label: message('menu.continue'), needs: needsGame },
    { key: 'D', label: message('menu.wordsTried'), needs: needsWord },
    { key: 'E', label: message('menu.topTen'), needs: needsScore },
    { key: 'F', label: message('menu.erase'), needs: needsScore },
    { key: 'G', label: message('menu.help') },
    { key: 'H', label: message(soundIsOn ? 'menu.soundOff' : 'menu.soundOn') },
    { key: 'I', label: message('menu.exit') },
  ];
}
