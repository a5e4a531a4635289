import type { Edition } from '../../../shared/words/editions';
import type { GameView } from '../../state/game-view';
import { Lazy } from '../../widgets/lazy.svelte';
import EditionCard from './EditionCard.svelte';

export const HANGMAN_VIEW: GameView<Edition> = {
  Card: EditionCard,
  accent: { usual: '#c3a8ff', 1994: '#fff' },
  room: new Lazy(() => import('./room')),
  progress: new Lazy(() => import('./progress')),
};

export const CHILDREN_VIEW: GameView<Edition> = {
  ...HANGMAN_VIEW,
  accent: { usual: '#6fdcc0', 1994: '#5f5' },
};
