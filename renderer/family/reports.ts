import type { Message } from '../../shared/base/message';
import { GAME_IDS, type GameId } from '../../shared/family/games';
import type { AppState } from '../state/app.svelte';
import type { GameReport } from '../state/game-view';

export interface Standing extends Pick<GameReport, 'Details'> {
  id: GameId;
  lines: Message[];
}

/** How a player is doing in each game that they have played. */
export async function standingsOf(app: AppState, playerId: string): Promise<Standing[]> {
  const standings = await Promise.all(
    GAME_IDS.map(async (id): Promise<Standing> => {
      const { progress } = app.views[id];
      await new Promise((then) => app.loader.load(progress, then));
      const report = progress.loaded;
      const lines = (await report?.summary(app, { playerId, id })) ?? [];
      return { id, lines, Details: report?.Details };
    }),
  );
  return standings.filter(({ lines }) => lines.length > 0);
}
