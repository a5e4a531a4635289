import * as v from 'valibot';
import { CountSchema, IdSchema, TextSchema } from '../schemas';
import { BAGELS_LENGTHS, readGuess, readSecret } from './rules';

export const NumberRulesSchema = v.variant('game', [
  v.object({ game: v.literal('guess-it'), unique: v.boolean() }),
  v.object({
    game: v.literal('bagels'),
    digits: v.picklist(BAGELS_LENGTHS),
    allowZero: v.boolean(),
  }),
]);

/** Who chose the secret: the computer, a puzzle code, or another person. */
export const OriginSchema = v.picklist(['random', 'puzzle', 'person']);

const DigitsSchema = v.pipe(v.string(), v.regex(/^\d{2,5}$/));

const NoteSchema = v.object({
  digit: v.pipe(v.string(), v.regex(/^\d$/)),
  /** Null for a note about the number as a whole. */
  place: v.nullable(CountSchema),
  says: v.picklist(['out', 'certain']),
});

const NumberGameSchema = v.pipe(
  v.object({
    id: IdSchema,
    rules: NumberRulesSchema,
    secret: DigitsSchema,
    origin: OriginSchema,
    code: v.nullable(TextSchema),
    guesses: v.array(DigitsSchema),
    /** What is typed but not yet entered. */
    draft: TextSchema,
    gaveUp: v.boolean(),
    helped: v.boolean(),
    notes: v.array(NoteSchema),
  }),
  v.check(
    ({ rules, secret, guesses }) =>
      readSecret(secret, rules).ok && guesses.every((guess) => readGuess(guess, rules).ok),
  ),
);

/** "I'll guess yours": the computer's guesses, with the player's answers. */
const ReverseGameSchema = v.object({
  rules: NumberRulesSchema,
  rows: v.array(
    v.object({
      guess: DigitsSchema,
      score: v.object({ right: CountSchema, inPlace: CountSchema }),
    }),
  ),
});

export const NumberSaveSchema = v.object({
  /** The settings for the next game. */
  rules: NumberRulesSchema,
  options: v.object({
    swapWords: v.boolean(),
    checkGuess: v.boolean(),
    beginnerHelp: v.boolean(),
  }),
  game: v.nullable(NumberGameSchema),
  /** The unfinished game that a new one replaced, kept as a way back. */
  setAside: v.nullable(NumberGameSchema),
  reverse: v.nullable(ReverseGameSchema),
});

export type Note = v.InferOutput<typeof NoteSchema>;
export type NumberGame = v.InferOutput<typeof NumberGameSchema>;
export type ReverseGame = v.InferOutput<typeof ReverseGameSchema>;
export type NumberSave = v.InferOutput<typeof NumberSaveSchema>;
