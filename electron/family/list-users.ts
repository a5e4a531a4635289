import { WORD_GAME_IDS } from '../../shared/family/games';
import type { Player } from '../../shared/players/roster';
import type { Family } from './family';

/** The players who have a list chosen in any game. */
export function usersOf(family: Family, listId: string): Player[] {
  return family.roster.players.filter(({ id }) => {
    const saves = family.savesOf(id);
    return WORD_GAME_IDS.some((game) => saves[game].choice?.listId === listId);
  });
}
