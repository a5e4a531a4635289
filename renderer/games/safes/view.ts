import type { GameView } from '../../state/game-view';
import { Lazy } from '../../widgets/lazy.svelte';
import SafesCard from './SafesCard.svelte';

export const SAFES_VIEW: GameView<'safes'> = {
  Card: SafesCard,
  accent: { usual: '#b5e06f', 1994: '#5f5' },
  room: new Lazy(() => import('./room')),
  progress: new Lazy(() => import('./progress')),
};
