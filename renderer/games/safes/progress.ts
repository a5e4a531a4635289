import { message, type Message } from '../../../shared/base/message';
import type { AppState } from '../../state/app.svelte';
import type { PlayerInGame } from '../../state/game-view';

export { default as Details } from '../../board/Skill.svelte';

export async function summary(
  { household }: AppState,
  { playerId }: PlayerInGame,
): Promise<Message[]> {
  const { standings } = (await household.gameOf(playerId, 'safes')).save;
  if (standings.length === 0) return [];
  const total = (part: 'opened' | 'stars'): number =>
    standings.reduce((sum, standing) => sum + standing[part], 0);
  const level = Math.max(...standings.map(({ level }) => level));
  return [message('safes.summary', { opened: total('opened'), stars: total('stars'), level })];
}
