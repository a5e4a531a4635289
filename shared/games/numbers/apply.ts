import { refused, saved } from '../../base/game';
import { message } from '../../base/message';
import type { Random } from '../../base/random';
import {
  CLASSIC_RULES,
  readSecret,
  rulesName,
  type NumberGameId,
  type NumberRules,
} from '../../numbers/rules';
import type { NumberAction, NumberStep } from './actions';
import { gameSetByPerson, outcomeOf, puzzleGame, randomGame, recordOf } from './game';
import { applyGuessing, withVisibleHelpCounted } from './guessing';
import { codeOf } from './puzzle';
import { applyReverse, reverseGame } from './reverse';
import type { BoardGame, NumberSave } from './state';
import { findPuzzle, isUnderway, putOnBoard } from './waiting';

export function emptyNumberSave(game: NumberGameId): NumberSave {
  return {
    rules: CLASSIC_RULES[game],
    options: { swapWords: false, checkGuess: false, beginnerHelp: false },
    game: null,
    waiting: [],
  };
}

function deal(save: NumberSave, runRules: NumberRules | undefined, random: Random): NumberSave {
  const game = randomGame(runRules ?? save.rules, random);
  return putOnBoard(save, { ...game, isForOneRun: runRules !== undefined });
}

function hasRules(game: BoardGame, rules: NumberRules): boolean {
  return rulesName(game.rules) === rulesName(rules);
}

function isWorthKeeping({ game }: NumberSave, rules: NumberRules): boolean {
  if (!game) return false;
  const isFresh = game.kind === 'guessing' && outcomeOf(game) === 'playing';
  return isUnderway(game) || (isFresh && hasRules(game, rules));
}

/** Returns to a game, and to its settings if the player had chosen them. */
function goBack(save: NumberSave, id: string | null, isOneRun: boolean): NumberSave | undefined {
  const game = save.waiting.find((one) => one.id === id);
  if (!game) return undefined;
  const wasChosen = game.kind === 'guessing' && game.origin === 'random' && !game.isForOneRun;
  return putOnBoard(wasChosen && !isOneRun ? { ...save, rules: game.rules } : save, game);
}

function forget(save: NumberSave, id: string): NumberStep {
  const game = save.waiting.find((one) => one.id === id);
  return {
    save: { ...save, waiting: save.waiting.filter((one) => one !== game) },
    // Recorded, so that playing its code later is known to be a replay.
    finished: game?.kind === 'guessing' ? [recordOf(game)] : [],
  };
}

function setSecret(
  save: NumberSave,
  typed: string,
  rules: NumberRules,
  random: Random,
): NumberStep {
  const secret = readSecret(typed, rules);
  if (secret.ok) return saved(putOnBoard(save, gameSetByPerson(rules, secret.value, random)));
  // That message quotes the stray character, which is part of a secret.
  const quotesSecret = secret.problem.id === 'board.notADigit';
  return refused(save, quotesSecret ? message('numbers.onlyDigits') : secret.problem);
}

function route(save: NumberSave, action: NumberAction, random: Random): NumberStep {
  const { game } = save;
  const { runRules } = action;
  const nextRules = runRules ?? save.rules;
  const reverse = game?.kind === 'reverse' ? game : undefined;
  const guessYours = (rules: NumberRules): NumberStep => {
    const interruptedId = reverse ? reverse.interruptedId : (game?.id ?? null);
    return saved(putOnBoard(save, reverseGame(rules, interruptedId, random)));
  };
  switch (action.type) {
    case 'arrive':
      return saved(isWorthKeeping(save, nextRules) ? save : deal(save, runRules, random));
    case 'newGame':
      return reverse ? guessYours(reverse.rules) : saved(deal(save, runRules, random));
    case 'changeRules':
      if (reverse) return guessYours(action.rules);
      return saved(deal({ ...save, rules: action.rules }, undefined, random));
    case 'takeRunRules':
      return saved(game && !hasRules(game, nextRules) ? deal(save, runRules, random) : save);
    case 'playPuzzle': {
      const begun = findPuzzle(save, codeOf(action.puzzle));
      return saved(putOnBoard(save, begun ?? puzzleGame(action.puzzle, random)));
    }
    case 'setSecret':
      return setSecret(save, action.typed, nextRules, random);
    case 'guessYours':
      return guessYours(nextRules);
    case 'letMeGuess':
      if (!reverse) return saved(save);
      return saved(goBack(save, reverse.interruptedId, !!runRules) ?? deal(save, runRules, random));
    case 'goBack':
      return saved(goBack(save, action.id, !!runRules) ?? save);
    case 'forget':
      return forget(save, action.id);
    case 'setOptions':
      return saved({ ...save, options: { ...save.options, ...action.options } });
    case 'answer':
    case 'undoAnswer':
    case 'tellSecret':
      return applyReverse(save, action);
    default:
      return applyGuessing(save, action);
  }
}

export function applyNumbers(save: NumberSave, action: NumberAction, random: Random): NumberStep {
  const step = route(save, action, random);
  return { ...step, save: withVisibleHelpCounted(step.save) };
}
