import { currentLists } from '../../../shared/games/spelling/lists';
import { isUnfinished, listFor } from '../../../shared/games/spelling/opening';
import { weekOf, type Week } from '../../../shared/games/spelling/standing';
import type { AppState } from '../../state/app.svelte';
import { fetchBackground } from './controller.svelte';
import { titleOf } from './week-news';

/** How each of a player's current lists is going. Null stands for one that cannot be read. */
export async function currentWeeks(
  app: AppState,
  playerId: string,
): Promise<({ title: string; week: Week } | null)[] | 'sealed'> {
  const background = await fetchBackground(app, playerId);
  if (isUnfinished(background.save, 'test')) return 'sealed';
  return currentLists(background.save).map(({ choice }) => {
    const chosen = listFor(choice, background);
    if (!chosen) return null;
    return { title: titleOf(choice, chosen, app.t), week: weekOf(chosen, background.records) };
  });
}
