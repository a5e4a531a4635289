import { message, type Message } from '../../../shared/base/message';
import type { AppState } from '../../state/app.svelte';
import type { PlayerInGame } from '../../state/game-view';
import { currentWeeks } from './current-weeks';
import { weekReport } from './week-news';

export { default as Details } from './SpellingProgress.svelte';

export async function summary(app: AppState, { playerId }: PlayerInGame): Promise<Message[]> {
  const weeks = await currentWeeks(app, playerId);
  if (weeks === 'sealed') return [message('spelling.sealed')];
  return weeks.map((one) => (one ? weekReport(one.title, one.week, app.t) : message('lists.gone')));
}
