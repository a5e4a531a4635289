import type { Outcome } from '../../base/game';
import { randomId, type Random } from '../../base/random';
import { accept, refuse, type Result } from '../../base/result';
import { skillShown } from '../../coach/skill';
import { readGuess, shapeOf, type NumberRules } from '../../numbers/rules';
import { scoreGuess, type Row } from '../../numbers/score';
import { codeOf, randomPuzzle, secretOf, type Puzzle } from './puzzle';
import type { NumberGame, NumberRecord } from './state';

export function gameSetByPerson(rules: NumberRules, secret: string, random: Random): NumberGame {
  return {
    kind: 'guessing',
    id: randomId(random),
    rules,
    isForOneRun: false,
    secret,
    origin: 'person',
    code: null,
    guesses: [],
    draft: '',
    gaveUp: false,
    helped: false,
    notes: [],
  };
}

export function puzzleGame(puzzle: Puzzle, random: Random): NumberGame {
  const game = gameSetByPerson(puzzle.rules, secretOf(puzzle), random);
  return { ...game, origin: 'puzzle', code: codeOf(puzzle) };
}

/** Drawn as a puzzle, so that any game can be shared by its code. */
export function randomGame(rules: NumberRules, random: Random): NumberGame {
  return { ...puzzleGame(randomPuzzle(rules, random), random), origin: 'random' };
}

export function outcomeOf({ secret, guesses, gaveUp, rules }: NumberGame): Outcome {
  if (guesses.at(-1) === secret) return 'won';
  return gaveUp || guesses.length >= shapeOf(rules).guessLimit ? 'lost' : 'playing';
}

export function recordOf(game: NumberGame): NumberRecord {
  const { id, rules, origin, code, helped } = game;
  const outcome = outcomeOf(game);
  return {
    kind: 'number',
    game: rules.game,
    id,
    rules,
    origin,
    code,
    helped,
    guesses: game.guesses.length,
    outcome: outcome === 'playing' ? 'left' : outcome,
    ...(outcome !== 'playing' && { skill: skillShown(shapeOf(rules), rowsOf(game), helped) }),
  };
}

export function rowsOf({ secret, guesses }: NumberGame): Row[] {
  return guesses.map((guess) => ({ guess, score: scoreGuess(secret, guess) }));
}

export function makeGuess(game: NumberGame, typed: string): Result<NumberGame> {
  if (outcomeOf(game) !== 'playing') return refuse('numbers.over');
  const guess = readGuess(typed, game.rules);
  if (!guess.ok) return guess;
  return accept({ ...game, guesses: [...game.guesses, guess.value], draft: '' });
}

export function giveUp(game: NumberGame): NumberGame {
  return outcomeOf(game) === 'playing' ? { ...game, gaveUp: true, draft: '' } : game;
}
