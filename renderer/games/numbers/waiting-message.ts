import { message, sentences, type Message } from '../../../shared/base/message';
import { rowsOf } from '../../../shared/games/numbers/game';
import { codeOf, dailyPuzzle } from '../../../shared/games/numbers/puzzle';
import type { BoardGame, NumberGame } from '../../../shared/games/numbers/state';
import { rowMessage, rulesMessage, type Wording } from '../../../shared/numbers/answers';

export function isDaily({ code, rules }: NumberGame): boolean {
  return code === codeOf(dailyPuzzle(rules.game, new Date()));
}

function kindMessage(game: BoardGame): Message {
  const rules = rulesMessage(game.rules);
  if (game.kind === 'reverse')
    return message('waiting.reverse', { count: game.rows.length, rules });
  const count = game.guesses.length;
  if (game.origin === 'random') return message('waiting.game', { count, rules });
  if (game.origin === 'person') return message('waiting.person', { count, rules });
  if (isDaily(game)) return message('waiting.daily', { count });
  return message('waiting.puzzle', { code: game.code ?? '', count, rules });
}

/** Says which game this is, well enough to tell it from the others that wait. */
export function waitingMessage(game: BoardGame, wording: Wording): Message {
  const last = (game.kind === 'reverse' ? game.rows : rowsOf(game)).at(-1);
  return sentences(
    kindMessage(game),
    last && message('waiting.last', { row: rowMessage(last, wording) }),
  );
}
