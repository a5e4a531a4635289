import type { NumberGameId } from '../../../shared/numbers/rules';
import type { GameView } from '../../state/game-view';
import { Lazy } from '../../widgets/lazy.svelte';
import NumberCard from './NumberCard.svelte';

export const GUESS_IT_VIEW: GameView<NumberGameId> = {
  Card: NumberCard,
  accent: { usual: '#7cc4ff', 1994: '#5ff' },
  room: new Lazy(() => import('./room')),
  progress: new Lazy(() => import('./progress')),
};

export const BAGELS_VIEW: GameView<NumberGameId> = {
  ...GUESS_IT_VIEW,
  accent: { usual: '#ffb25e', 1994: '#ff5' },
};
