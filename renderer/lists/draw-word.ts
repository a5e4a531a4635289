import { findBookmark, withBookmark } from '../../shared/family/bookmarks';
import { accept, refuse, type Result } from '../../shared/result';
import { CANCELLED, type DrawnWord, type WordChoice } from '../../shared/words/types';
import { ask } from '../app/bridge';
import { household } from '../app/household.svelte';
import { listImport } from './list-import.svelte';

type Choices = [WordChoice, ...WordChoice[]];

let isDrawing = false;

async function drawFromFirst(...[choice, ...fallbacks]: Choices): Promise<Result<DrawnWord>> {
  const playerId = household.player.id;
  const bookmark = findBookmark(household.saves.bookmarks, choice);
  const draw = await ask('drawWord', { choice, order: bookmark?.order, avoid: bookmark?.lastWord });
  if (household.player.id !== playerId) return refuse(CANCELLED);
  if (!draw.ok) {
    const [next, ...others] = fallbacks;
    return next ? drawFromFirst(next, ...others) : draw;
  }
  const { drawn, order } = draw.value;
  const state = withBookmark(household.saves.bookmarks, {
    choice,
    order,
    lastWord: drawn.entry.word,
  });
  household.commit('bookmarks', { state, finished: [] });
  return accept(drawn);
}

/**
 * The current player's next word, from the first of these choices that can give one. If none can,
 * the player is told why. A second press while a word is on its way draws nothing.
 */
export async function drawWord(...choices: Choices): Promise<DrawnWord | undefined> {
  if (isDrawing) return undefined;
  isDrawing = true;
  try {
    return listImport.valueOrOffer(await drawFromFirst(...choices));
  } finally {
    isDrawing = false;
  }
}
