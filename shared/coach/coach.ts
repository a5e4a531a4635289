import type { Wording } from '../numbers/answers';
import { rulesName, shapeOf, type NumberRules, type Shape } from '../numbers/rules';
import type { Row } from '../numbers/score';
import { chooseMove, type CoachMove } from './adviser';
import type { Fact } from './fact';
import { findHint, type Hint } from './hint';
import type { StepKind } from './reasoning/step';
import { reviewGame, type Review } from './review';
import { NumberSpace } from './space';
import { decodeStrategy, type Strategy } from './strategy';
import { describeGuess, type Suggestion } from './suggestion';

export type { CoachMove } from './adviser';
export type { Fact } from './fact';
export type { Hint } from './hint';
export type { Review } from './review';

/** Gives the bytes of `resources/strategies/<name>.bin`, or null if there are none. */
export type LoadStrategy = (name: string) => Promise<Uint8Array | null>;

/** The coach sees only what the player sees. It takes and gives plain data, to run in a worker. */
export interface Coach {
  /** A step that follows from the rows and is not among the facts already `known`. */
  findHint(
    rules: NumberRules,
    rows: readonly Row[],
    known?: readonly Fact[],
    swapWords?: boolean,
  ): Promise<Hint>;
  /** The suggested guess, and what it would find out. */
  explainGuess(rules: NumberRules, rows: readonly Row[]): Promise<Suggestion | null>;
  /** Null once the game is won, or if no number fits the rows. */
  suggestGuess(rules: NumberRules, rows: readonly Row[]): Promise<string | null>;
  /** The computer's turn in "I'll guess yours". */
  nextMove(rules: NumberRules, rows: readonly Row[]): Promise<CoachMove>;
  review(rules: NumberRules, rows: readonly Row[], swapWords?: boolean): Promise<Review>;
  /** For rows that are not the player's own, using only these ways of reasoning where it can. */
  findLessonHint(
    shape: Shape,
    kinds: readonly StepKind[],
    rows: readonly Row[],
    known: readonly Fact[],
    wording: Wording,
  ): Promise<Hint>;
}

function oncePerSetting<T>(make: (rules: NumberRules) => T): (rules: NumberRules) => T {
  const made = new Map<string, T>();
  return (rules) => {
    const value = made.get(rulesName(rules)) ?? make(rules);
    made.set(rulesName(rules), value);
    return value;
  };
}

export function createCoach(loadStrategy: LoadStrategy): Coach {
  const spaceFor = oncePerSetting((rules) => new NumberSpace(shapeOf(rules)));
  const strategyFor = oncePerSetting(async (rules): Promise<Strategy | null> => {
    // Live search plays nearly as well, so a file that cannot be read need not spoil a hint.
    const bytes = await loadStrategy(rulesName(rules)).catch(() => null);
    return bytes && decodeStrategy(spaceFor(rules), bytes);
  });
  const nextMove: Coach['nextMove'] = async (rules, rows) =>
    chooseMove(spaceFor(rules), await strategyFor(rules), rows);

  const suggestGuess: Coach['suggestGuess'] = async (rules, rows) => {
    const move = await nextMove(rules, rows);
    return move.kind === 'guess' ? move.guess : null;
  };

  return {
    findHint: async (rules, rows, known = [], swapWords = false) =>
      findHint(spaceFor(rules), rows, known, { game: rules.game, swapWords }),
    explainGuess: async (rules, rows) => {
      const guess = await suggestGuess(rules, rows);
      return guess === null ? null : describeGuess(spaceFor(rules), rows, guess);
    },
    suggestGuess,
    nextMove,
    findLessonHint: async (shape, kinds, rows, known, wording) =>
      findHint(new NumberSpace(shape), rows, known, wording, kinds),
    review: async (rules, rows, swapWords = false) =>
      reviewGame(spaceFor(rules), await strategyFor(rules), rows, { game: rules.game, swapWords }),
  };
}
