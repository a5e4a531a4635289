import type { GameView } from '../../state/game-view';
import { Lazy } from '../../widgets/lazy.svelte';
import FirstWordsCard from './FirstWordsCard.svelte';

export const FIRST_WORDS_VIEW: GameView<'first-words'> = {
  Card: FirstWordsCard,
  accent: { usual: '#6fdcc0', 1994: '#5f5' },
  room: new Lazy(() => import('./room')),
  progress: new Lazy(() => import('./progress')),
};
