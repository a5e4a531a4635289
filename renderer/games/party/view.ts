import type { GameView } from '../../state/game-view';
import { Lazy } from '../../widgets/lazy.svelte';
import PartyPicture from './PartyPicture.svelte';

export const PARTY_VIEW: GameView<'party'> = {
  Card: PartyPicture,
  accent: { usual: '#ff9cc7', 1994: '#f5f' },
  room: new Lazy(() => import('./room')),
  progress: new Lazy(() => import('./progress')),
};
