import { message, type Message } from '../../../shared/base/message';
import type { AppState } from '../../state/app.svelte';
import type { PlayerInGame } from '../../state/game-view';

export { default as Details } from './NumberProgress.svelte';

/** A share of fewer guesses than this says more about luck than about the player. */
const FEWEST_FOR_A_SHARE = 10;

export async function summary(
  { ask, t }: AppState,
  { playerId, id }: PlayerInGame,
): Promise<Message[]> {
  const { won, played } = await ask('progress', { playerId, game: id });
  if (played === 0) return [];
  const week = (await ask('skill', { playerId, game: id })).weeks.at(-1);
  if (!week || week.judged < FEWEST_FOR_A_SHARE)
    return [message('numbers.summary', { won, played })];
  const percent = t.percent((100 * week.fitted) / week.judged);
  return [message('numbers.summaryFitted', { won, played, percent })];
}
