import { message, type Message } from '../../../shared/base/message';
import type { AppState } from '../../state/app.svelte';
import type { PlayerInGame } from '../../state/game-view';

export { default as Details } from '../../family/GameProgress.svelte';

export async function summary(
  { ask }: AppState,
  { playerId, id }: PlayerInGame,
): Promise<Message[]> {
  const { won, played } = await ask('progress', { playerId, game: id });
  return played > 0 ? [message('party.summary', { won, played })] : [];
}
