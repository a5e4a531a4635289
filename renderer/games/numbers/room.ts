import type { NumberSave } from '../../../shared/games/numbers/state';
import type { NumberGameId } from '../../../shared/numbers/rules';
import type { HelpPage } from '../../widgets/host';
import { numberHelp } from './help';

export { default as Panel } from './NumberPanel.svelte';

export function help({ id, save }: { id: NumberGameId; save: NumberSave }): HelpPage[] {
  return numberHelp({ game: id, swapWords: save.options.swapWords });
}
