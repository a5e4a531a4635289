import { message, type Message } from '../../base/message';
import { rowMessage, type Wording } from '../../numbers/answers';
import { shapeOf } from '../../numbers/rules';
import { outcomeOf, rowsOf } from './game';
import type { NumberGame } from './state';

/** The result of the last move, and the secret once the game is over. */
export function statusMessage(game: NumberGame, wording: Wording): Message {
  const { length, secretRepeats, guessLimit } = shapeOf(game.rules);
  const { secret } = game;
  const outcome = outcomeOf(game);
  const count = game.guesses.length;
  const last = rowsOf(game).at(-1);
  if (outcome === 'won') return message('numbers.won', { count, secret });
  if (outcome === 'lost') return message('numbers.lost', { secret });
  if (!last)
    return message(secretRepeats ? 'numbers.startRepeats' : 'numbers.startUnique', { length });
  const row = rowMessage(last, wording);
  return guessLimit < Infinity
    ? message('numbers.rowAndLeft', { row, left: guessLimit - count })
    : message('numbers.row', { row });
}
