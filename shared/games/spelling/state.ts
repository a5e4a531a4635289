import * as v from 'valibot';
import { CountSchema, IdSchema, orElse, TextSchema } from '../../base/schemas';
import {
  WordIdSchema,
  EntrySchema,
  LanguageSchema,
  ListIdSchema,
  WordChoiceSchema,
} from '../../words/schemas';
import { CAPITALS } from '../../words/types';
import { WordPlaySchema } from '../../words/word-play';

/** A day on the player's own calendar. */
const DaySchema = v.pipe(v.string(), v.isoDate());

/** All that spelling a word takes. */
const WordSchema = v.object({
  entry: EntrySchema,
  listId: ListIdSchema,
  language: LanguageSchema,
  capitals: v.picklist(CAPITALS),
  /** The other words that sound the same. */
  soundAlikes: v.array(v.object({ word: TextSchema, means: v.optional(TextSchema) })),
  /** In practice, how it is met: looked at, built from tiles, or written from its prompt alone. */
  way: v.optional(v.picklist(['look', 'tiles', 'recall'])),
  /** In a test, its number on the printed list. */
  number: v.optional(CountSchema),
});

const RoundSchema = v.object({
  id: IdSchema,
  /** What it was begun on. A test keeps to it, even if the player is given other words. */
  choice: WordChoiceSchema,
  /** When it was begun. */
  day: DaySchema,
  /** The words still to come, beginning with the one in hand. */
  queue: v.array(WordSchema),
  /** The tries that were made with the word hidden. */
  tries: v.array(
    v.object({ word: WordSchema, typed: TextSchema, wasRight: v.boolean(), day: DaySchema }),
  ),
  /** `copy` is writing it correctly after a wrong try. A test is always at `write`. */
  stage: v.picklist(['tiles', 'look', 'write', 'copy', 'right']),
  /** The word in hand has been on screen. */
  wasShown: orElse(v.boolean(), true),
  /** The latest wrong try at the word in hand. */
  wrong: orElse(TextSchema, ''),
  draft: orElse(TextSchema, ''),
});

const HangmanRoundSchema = v.object({
  id: IdSchema,
  word: WordPlaySchema,
  /** The ids of the words. */
  played: v.array(WordIdSchema),
  solved: CountSchema,
});

/** 0 is Sunday. It carries on from one week's list to the next. */
const TestDaySchema = orElse(v.nullable(v.picklist([0, 1, 2, 3, 4, 5, 6])), null);

const CurrentSchema = v.object({ choice: WordChoiceSchema, testDay: TestDaySchema });

export const SpellingSaveSchema = v.object({
  /** The current list that is on the page. Null while the player is being asked for one. */
  choice: v.nullable(WordChoiceSchema),
  testDay: TestDaySchema,
  /** Their other current lists, such as Saturday school's. */
  others: v.array(CurrentSchema),
  /** The last list of the course that they had. */
  course: v.nullable(WordChoiceSchema),
  /** The latest first. */
  earlier: v.array(WordChoiceSchema),
  practice: v.nullable(RoundSchema),
  test: v.nullable(RoundSchema),
  /** The short check that finds a child's place in the course. */
  placing: v.nullable(RoundSchema),
  hangman: v.nullable(HangmanRoundSchema),
});

const RECORD = {
  kind: v.literal('spelling'),
  game: v.literal('spelling'),
  id: IdSchema,
  listId: ListIdSchema,
  wordId: WordIdSchema,
  /** As the list wrote it then. */
  word: TextSchema,
  /** The sticker that it earned. */
  picture: v.optional(TextSchema),
  /** Marked once, when the try was made. */
  wasRight: v.boolean(),
};

const TRY = { ...RECORD, typed: TextSchema, day: DaySchema, wasShown: v.boolean() };

export const SpellingRecordSchema = v.variant('mode', [
  /** `again` is a word that came round a second time in one round. */
  v.object({ ...TRY, mode: v.picklist(['first', 'again']) }),
  v.object({ ...TRY, mode: v.literal('test'), testId: IdSchema, testSize: CountSchema }),
  v.object({ ...RECORD, mode: v.literal('hangman') }),
]);

export type Word = v.InferOutput<typeof WordSchema>;
export type Round = v.InferOutput<typeof RoundSchema>;
export type HangmanRound = v.InferOutput<typeof HangmanRoundSchema>;
export type SpellingSave = v.InferOutput<typeof SpellingSaveSchema>;
export type SpellingRecord = v.InferOutput<typeof SpellingRecordSchema>;
export type Try = Exclude<SpellingRecord, { mode: 'hangman' }>;
export type Mode = 'practice' | 'test' | 'placing';
export type Current = v.InferOutput<typeof CurrentSchema>;

export type Answer = Round['tries'][number];
