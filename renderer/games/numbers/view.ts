import type { NumberGameId } from '../../../shared/numbers/rules';
import type { GameView } from '../../state/game-view';
import { numberHelp } from './help';
import NumberCard from './NumberCard.svelte';
import NumberPanel from './NumberPanel.svelte';

export function numberView(id: NumberGameId): GameView<NumberGameId> {
  return {
    Panel: NumberPanel,
    Card: NumberCard,
    help: ({ options }) => numberHelp({ game: id, swapWords: options.swapWords }),
    accent: `var(--${id})`,
  };
}
