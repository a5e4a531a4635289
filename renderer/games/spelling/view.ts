import type { GameView } from '../../state/game-view';
import { Lazy } from '../../widgets/lazy.svelte';
import SpellingCard from './SpellingCard.svelte';

export const SPELLING_VIEW: GameView<'spelling'> = {
  Card: SpellingCard,
  accent: { usual: '#ffdc6e', 1994: '#ff5' },
  room: new Lazy(() => import('./room')),
  progress: new Lazy(() => import('./progress')),
};
