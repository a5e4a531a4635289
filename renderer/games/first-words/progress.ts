import { message, type Message } from '../../../shared/base/message';
import { knowledgeFrom } from '../../../shared/games/first-words/knowledge';
import type { AppState } from '../../state/app.svelte';
import type { PlayerInGame } from '../../state/game-view';

export { default as Details } from './FirstWordsProgress.svelte';

export async function summary(
  { household }: AppState,
  { playerId }: PlayerInGame,
): Promise<Message[]> {
  const { records } = await household.gameOf(playerId, 'first-words');
  const { letters, words } = knowledgeFrom(records);
  if (letters.known.length + letters.learning.length === 0) return [];
  const known = words.known.length;
  const matched = words.matched.length + known;
  return letters.known.length > 0
    ? [message('firstWords.summary', { matched, known, letters: letters.known.length })]
    : [message('firstWords.summarySoFar', { matched })];
}
