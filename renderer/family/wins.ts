import type { Message } from '../../shared/base/message';
import type { GameReport } from '../state/game-view';

/** The summary of a game that is summed up by how many were won. */
export function winsSummary(
  say: (totals: { won: number; played: number }) => Message,
): GameReport['summary'] {
  return async ({ ask }, { playerId, id }) => {
    const { won, played } = await ask('progress', { playerId, game: id });
    return played > 0 ? [say({ won, played })] : [];
  };
}
