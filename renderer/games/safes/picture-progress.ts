import { message, type Message } from '../../../shared/base/message';
import type { AppState } from '../../state/app.svelte';
import type { PlayerInGame } from '../../state/game-view';

export async function summary(
  { household }: AppState,
  { playerId }: PlayerInGame,
): Promise<Message[]> {
  const { save, records } = await household.gameOf(playerId, 'picture-safes');
  if (records.length === 0) return [];
  // Every safe opens in the end, so what tells is how many did at once.
  const atOnce = records.filter(({ tries, isExample }) => tries === 1 && !isExample).length;
  return [message('pictureSafes.summary', { opened: records.length, atOnce, level: save.level })];
}
