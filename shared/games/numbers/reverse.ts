import { refused, saved } from '../../base/game';
import { message } from '../../base/message';
import { randomId, type Random } from '../../base/random';
import { possibleScores } from '../../numbers/possible-scores';
import { readGuess, readSecret, shapeOf, type NumberRules } from '../../numbers/rules';
import type { Row } from '../../numbers/score';
import type { NumberStep, ReverseAction } from './actions';
import type { NumberSave, ReverseGame } from './state';

export function reverseGame(
  rules: NumberRules,
  interruptedId: string | null,
  random: Random,
): ReverseGame {
  return { kind: 'reverse', id: randomId(random), rules, rows: [], secret: null, interruptedId };
}

/** The computer has found the number, or has been told it. */
export function isReverseOver({ rules, rows, secret }: ReverseGame): boolean {
  return secret !== null || rows.at(-1)?.score.inPlace === shapeOf(rules).length;
}

function answer(save: NumberSave, game: ReverseGame, row: Row): NumberStep {
  const { score } = row;
  if (isReverseOver(game) || !readGuess(row.guess, game.rules).ok) return saved(save);
  const isPossible = possibleScores(game.rules).some(
    ({ right, inPlace }) => right === score.right && inPlace === score.inPlace,
  );
  if (!isPossible) return refused(save, message('reverse.noSuchAnswer'));
  const answered = { ...game, rows: [...game.rows, row] };
  const outcome = isReverseOver(answered) ? 'won' : 'playing';
  return { ...saved({ ...save, game: answered }), news: { kind: 'scored', score, outcome } };
}

export function applyReverse(save: NumberSave, action: ReverseAction): NumberStep {
  const { game } = save;
  if (game?.kind !== 'reverse') return saved(save);
  switch (action.type) {
    case 'answer':
      return answer(save, game, action.row);
    case 'undoAnswer':
      return saved({ ...save, game: { ...game, rows: game.rows.slice(0, -1), secret: null } });
    case 'tellSecret': {
      const secret = readSecret(action.typed, game.rules);
      if (!secret.ok) return refused(save, secret.problem);
      return saved({ ...save, game: { ...game, secret: secret.value } });
    }
  }
}
