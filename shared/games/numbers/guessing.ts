import { refused, saved } from '../../base/game';
import { findContradiction } from '../../numbers/check';
import { applyToNotes } from '../../numbers/notes';
import { scoreGuess } from '../../numbers/score';
import type { GuessingAction, NumberNews, NumberStep } from './actions';
import { giveUp, makeGuess, outcomeOf, recordOf, rowsOf } from './game';
import type { NumberGame, NumberSave } from './state';

function moved(save: NumberSave, game: NumberGame, news?: NumberNews): NumberStep {
  const finished = outcomeOf(game) === 'playing' ? [] : [recordOf(game)];
  return { save: { ...save, game }, finished, news };
}

function guess(save: NumberSave, game: NumberGame, anyway: boolean): NumberStep {
  const made = makeGuess(game, game.draft);
  if (!made.ok) return refused(save, made.problem);
  const guess = made.value.guesses.at(-1) ?? '';
  const { checkGuess, beginnerHelp } = save.options;
  // A guess that passes the check has been helped as much as one that fails it.
  const isChecked = checkGuess && game.guesses.length > 0;
  const helped = game.helped || isChecked || beginnerHelp;
  const mismatch = isChecked && !anyway && findContradiction(rowsOf(game), guess);
  if (mismatch) return moved(save, { ...game, helped }, { kind: 'doubted', guess, mismatch });
  const [score, outcome] = [scoreGuess(game.secret, guess), outcomeOf(made.value)];
  return moved(save, { ...made.value, helped }, { kind: 'scored', score, outcome });
}

export function applyGuessing(save: NumberSave, action: GuessingAction): NumberStep {
  const { game } = save;
  if (game?.kind !== 'guessing' || outcomeOf(game) !== 'playing') return saved(save);
  switch (action.type) {
    case 'type':
      return { ...moved(save, { ...game, draft: action.draft }), isDraft: true };
    case 'guess':
      return guess(save, game, action.anyway);
    case 'takeHint':
      // On an empty board a hint has nothing to tell.
      return game.guesses.length > 0 ? moved(save, { ...game, helped: true }) : saved(save);
    case 'takeSuggestion':
      return moved(save, { ...game, helped: true });
    case 'note':
    case 'addNotes':
      return moved(save, { ...game, notes: applyToNotes(game.notes, action) });
    case 'giveUp':
      return moved(save, giveUp(game), { kind: 'gaveUp' });
  }
}

/** Beginner's help marks the rows of whichever game is on the board, however that got there. */
export function withVisibleHelpCounted(save: NumberSave): NumberSave {
  const { game, options } = save;
  if (!options.beginnerHelp || game?.kind !== 'guessing' || game.helped) return save;
  const showsMarks = game.guesses.length > 0 && outcomeOf(game) === 'playing';
  return showsMarks ? { ...save, game: { ...game, helped: true } } : save;
}
