// The board holds one game. `putOnBoard` is the only way to change which, so none is ever dropped.
import { outcomeOf } from './game';
import { isReverseOver } from './reverse';
import type { BoardGame, NumberGame, NumberSave } from './state';

function isPlaying(game: BoardGame): boolean {
  return game.kind === 'reverse' ? !isReverseOver(game) : outcomeOf(game) === 'playing';
}

/** Whether dropping it would lose something: a move, help that was shown, or someone's secret. */
function mustWait(game: BoardGame): boolean {
  if (!isPlaying(game)) return false;
  if (game.kind === 'reverse') return game.rows.length > 0;
  return game.guesses.length + game.notes.length > 0 || game.helped || game.origin === 'person';
}

/** Whether the player began it on purpose, and so expects to find it on coming back. */
export function isUnderway(game: BoardGame): boolean {
  return (
    mustWait(game) || (isPlaying(game) && (game.kind === 'reverse' || game.origin === 'puzzle'))
  );
}

export function putOnBoard(save: NumberSave, next: BoardGame): NumberSave {
  const waiting = [save.game ?? [], save.waiting]
    .flat()
    .filter((game) => game.id !== next.id && mustWait(game));
  const { game: before } = save;
  const isWorthReview =
    before?.kind === 'guessing' && !isPlaying(before) && before.guesses.length > 0;
  return { ...save, game: next, waiting, ...(isWorthReview && { ended: before }) };
}

/** The unfinished game that has this code, on the board or waiting. */
export function findPuzzle({ game, waiting }: NumberSave, code: string): NumberGame | undefined {
  return [game, ...waiting]
    .filter((one) => one?.kind === 'guessing')
    .find((one) => one.code === code && isPlaying(one));
}
