import { WORD_GAME_IDS } from '../../shared/family/games';
import { currentLists } from '../../shared/games/spelling/lists';
import type { Player } from '../../shared/players/roster';
import type { Family } from './family';

/** The players who have a list chosen in any game. */
export function usersOf(family: Family, listId: string): Player[] {
  return family.roster.players.filter(({ id }) => {
    const saves = family.savesOf(id);
    const holders = [...WORD_GAME_IDS.map((game) => saves[game]), ...currentLists(saves.spelling)];
    return holders.some(({ choice }) => choice?.listId === listId);
  });
}
