import type { NumberRecord, Step } from '../family/records';
import type { Random } from '../random';
import { isUnderway, outcomeOf, randomGame } from './game';
import { CLASSIC_RULES, rulesName, type NumberGameId, type NumberRules } from './rules';
import type { NumberGame, NumberSave } from './state';

export function emptyNumberSave(game: NumberGameId): NumberSave {
  return {
    rules: CLASSIC_RULES[game],
    options: { swapWords: false, checkGuess: false, beginnerHelp: false },
    game: null,
    setAside: null,
    reverse: null,
  };
}

function recordOf(game: NumberGame): NumberRecord {
  const { id, rules, origin, code, helped } = game;
  const outcome = outcomeOf(game);
  return {
    kind: 'number',
    id,
    rules,
    origin,
    code,
    helped,
    guesses: game.guesses.length,
    outcome: outcome === 'playing' ? 'left' : outcome,
  };
}

/** Takes a move made in the current game, and records the game if that move ended it. */
export function afterMove(save: NumberSave, game: NumberGame): Step<NumberSave> {
  const wasPlaying = save.game !== null && outcomeOf(save.game) === 'playing';
  const hasEnded = wasPlaying && outcomeOf(game) !== 'playing';
  return { state: { ...save, game }, finished: hasEnded ? [recordOf(game)] : [] };
}

/** Returns to the game that was set aside, and to its settings if the player had chosen them. */
export function goBack(save: NumberSave): NumberSave {
  const { game, setAside } = save;
  if (!setAside) return save;
  const rules = setAside.origin === 'random' ? setAside.rules : save.rules;
  return { ...save, rules, game: setAside, setAside: game && isUnderway(game) ? game : null };
}

/** Starts a game. One that was underway is set aside, and a puzzle already begun carries on. */
export function begin(save: NumberSave, next: NumberGame): Step<NumberSave> {
  const { game, setAside } = save;
  const isSamePuzzle = (other: NumberGame | null): boolean =>
    next.origin === 'puzzle' && other?.code === next.code && outcomeOf(other) === 'playing';
  if (isSamePuzzle(game)) return { state: save, finished: [] };
  if (isSamePuzzle(setAside)) return { state: goBack(save), finished: [] };
  if (!game || !isUnderway(game)) return { state: { ...save, game: next }, finished: [] };
  return {
    state: { ...save, game: next, setAside: game },
    // Recorded so that playing its code later is known to be a replay.
    finished: setAside?.guesses.length ? [recordOf(setAside)] : [],
  };
}

export function changeRules(
  save: NumberSave,
  rules: NumberRules,
  random: Random,
): Step<NumberSave> {
  return begin({ ...save, rules }, randomGame(rules, random));
}

/** The game to show on arriving: the one underway, or else a fresh one with these rules. */
export function arrive(save: NumberSave, rules: NumberRules, random: Random): Step<NumberSave> {
  const { game } = save;
  const isFresh =
    game && outcomeOf(game) === 'playing' && rulesName(game.rules) === rulesName(rules);
  if (game && (isUnderway(game) || isFresh)) return { state: save, finished: [] };
  return begin(save, randomGame(rules, random));
}
