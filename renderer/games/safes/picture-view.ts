import type { GameView } from '../../state/game-view';
import { Lazy } from '../../widgets/lazy.svelte';
import PictureSafesCard from './PictureSafesCard.svelte';
import { SAFES_VIEW } from './view';

export const PICTURE_SAFES_VIEW: GameView<'picture-safes'> = {
  Card: PictureSafesCard,
  accent: SAFES_VIEW.accent,
  room: new Lazy(() => import('./picture-room')),
  progress: new Lazy(() => import('./picture-progress')),
};
