import { message, type Message } from '../../shared/base/message';
import { GAME_IDS, type GameId } from '../../shared/family/games';
import type { AppState } from '../state/app.svelte';
import type { GameReport } from '../state/game-view';
import GameProgress from './GameProgress.svelte';

export interface Standing extends Pick<GameReport, 'Details'> {
  id: GameId;
  lines: Message[];
}

const USUAL_REPORT: GameReport = {
  async summary({ ask }, { playerId, id }) {
    const { won, played } = await ask('progress', { playerId, game: id });
    return played > 0 ? [message('progress.summary', { won, played })] : [];
  },
  Details: GameProgress,
};

/** How a player is doing in each game that they have played. */
export async function standingsOf(app: AppState, playerId: string): Promise<Standing[]> {
  const standings = await Promise.all(
    GAME_IDS.map(async (id): Promise<Standing> => {
      const { progress } = app.views[id];
      if (progress) await new Promise((then) => app.loader.load(progress, then));
      const report = progress ? progress.loaded : USUAL_REPORT;
      const lines = (await report?.summary(app, { playerId, id })) ?? [];
      return { id, lines, Details: report?.Details };
    }),
  );
  return standings.filter(({ lines }) => lines.length > 0);
}
