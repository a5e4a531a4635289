import * as v from 'valibot';
import { CountSchema, IdSchema, orElse, TextSchema } from '../../base/schemas';
import { SkillSchema } from '../../coach/skill';
import { BAGELS_LENGTHS, NUMBER_GAME_IDS, readGuess, readSecret } from '../../numbers/rules';
import { DigitsSchema, NoteSchema } from '../../numbers/schemas';

const NumberRulesSchema = v.variant('game', [
  v.object({ game: v.literal('guess-it'), unique: v.boolean() }),
  v.object({
    game: v.literal('bagels'),
    digits: v.picklist(BAGELS_LENGTHS),
    allowZero: v.boolean(),
  }),
]);

/** Who chose the secret: the computer, a puzzle code, or another person. */
const OriginSchema = v.picklist(['random', 'puzzle', 'person']);

/** The usual game: the player guesses. */
const NumberGameSchema = v.object({
  kind: v.literal('guessing'),
  id: IdSchema,
  rules: NumberRulesSchema,
  /** Its rules came from the command line, so going back to it must not store them. */
  isForOneRun: orElse(v.boolean(), false),
  secret: DigitsSchema,
  origin: orElse(OriginSchema, 'random'),
  code: orElse(v.nullable(TextSchema), null),
  guesses: v.array(DigitsSchema),
  /** What is typed but not yet entered. */
  draft: orElse(TextSchema, ''),
  gaveUp: orElse(v.boolean(), false),
  helped: orElse(v.boolean(), true),
  notes: orElse(v.array(NoteSchema), []),
});

/** "I'll guess yours": the computer's guesses, with the player's answers. */
const ReverseGameSchema = v.object({
  kind: v.literal('reverse'),
  id: IdSchema,
  rules: NumberRulesSchema,
  rows: v.array(
    v.object({
      guess: DigitsSchema,
      score: v.object({ right: CountSchema, inPlace: CountSchema }),
    }),
  ),
  /** The player tells it when their answers cannot all be true. */
  secret: orElse(v.nullable(DigitsSchema), null),
  /** The game that "Let me guess" goes back to, if it is still waiting. */
  interruptedId: orElse(v.nullable(IdSchema), null),
});

const BoardGameSchema = v.pipe(
  v.variant('kind', [NumberGameSchema, ReverseGameSchema]),
  v.check((game) => {
    const guesses = game.kind === 'guessing' ? game.guesses : game.rows.map(({ guess }) => guess);
    return (
      (game.secret === null || readSecret(game.secret, game.rules).ok) &&
      guesses.every((guess) => readGuess(guess, game.rules).ok)
    );
  }),
);

export const NumberSaveSchema = v.object({
  /** The settings for the next game. */
  rules: NumberRulesSchema,
  options: v.object({
    swapWords: v.boolean(),
    checkGuess: v.boolean(),
    beginnerHelp: v.boolean(),
  }),
  game: v.nullable(BoardGameSchema),
  /** Every game that another has interrupted, the latest first. */
  waiting: v.array(BoardGameSchema),
  /** The last game that ended, for its Review. */
  ended: v.optional(BoardGameSchema),
});

export const NumberRecordSchema = v.object({
  kind: v.literal('number'),
  game: v.picklist(NUMBER_GAME_IDS),
  id: IdSchema,
  rules: NumberRulesSchema,
  origin: OriginSchema,
  code: v.nullable(TextSchema),
  outcome: v.picklist(['won', 'lost', 'left']),
  guesses: CountSchema,
  helped: v.boolean(),
  skill: v.optional(SkillSchema),
});

export type NumberGame = v.InferOutput<typeof NumberGameSchema>;
export type ReverseGame = v.InferOutput<typeof ReverseGameSchema>;
/** Either kind of game that the number board can hold. */
export type BoardGame = NumberGame | ReverseGame;
export type NumberSave = v.InferOutput<typeof NumberSaveSchema>;
export type NumberRecord = v.InferOutput<typeof NumberRecordSchema>;
