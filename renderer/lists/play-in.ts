import { isWordGame, type WordGameId } from '../../shared/games';
import { wholeList, type ListSummary } from '../../shared/words/types';
import { household } from '../app/household.svelte';
import { run } from '../app/run.svelte';

/** Makes a list the current player's choice in a game, and goes there. */
export function playIn(game: WordGameId, { id }: ListSummary): void {
  household.change(game, { choice: wholeList(id) });
  if (game === 'party') household.change(game, { computerDraws: true });
  run.show(game);
}

export function playHere(list: ListSummary): void {
  playIn(isWordGame(run.now.screen) ? run.now.screen : 'hangman', list);
}
