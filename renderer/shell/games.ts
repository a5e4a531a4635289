import { FIRST_WORDS_VIEW } from '../games/first-words/view';
import { hangmanView } from '../games/hangman/view';
import { numberView } from '../games/numbers/view';
import { PARTY_VIEW } from '../games/party/view';
import { SAFES_VIEW } from '../games/safes/view';
import { SPELLING_VIEW } from '../games/spelling/view';
import type { GameViews } from '../state/game-view';

export const GAME_VIEWS: GameViews = {
  'guess-it': numberView('guess-it'),
  bagels: numberView('bagels'),
  hangman: hangmanView('hangman'),
  children: hangmanView('children'),
  party: PARTY_VIEW,
  spelling: SPELLING_VIEW,
  safes: SAFES_VIEW,
  'first-words': FIRST_WORDS_VIEW,
};
