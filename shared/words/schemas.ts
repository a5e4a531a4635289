import * as v from 'valibot';
import { orElse } from '../base/schemas';
import { LANGUAGES, UNKNOWN_LANGUAGE } from '../languages/table';
import type { Alphabet } from './alphabet';
import type { ListEdits } from './edits';
import {
  MAX_CATEGORIES,
  MAX_CLUE_LENGTH,
  MAX_ENTRIES,
  MAX_KEYS,
  MAX_NAME_LENGTH,
  MAX_PICTURE_LENGTH,
  MAX_WORD_LENGTH,
} from './limits';
import {
  CAPITALS,
  type DrawnWord,
  type Entry,
  type ListLabel,
  type WordChoice,
  type WordOrder,
} from './types';

function text(longest: number): v.GenericSchema<string> {
  return v.pipe(v.string(), v.nonEmpty(), v.maxLength(longest));
}

function whole(least: number, most: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
}

// A character can take two of the units that a string's length counts.
const Letters = text(2 * MAX_WORD_LENGTH);

export const WordIdSchema = text(2 * MAX_WORD_LENGTH + 10);

export const NameSchema = text(MAX_NAME_LENGTH);

/** No dots or slashes, so an id can never lead out of a folder. */
export const ListIdSchema = v.pipe(v.string(), v.regex(/^[a-z0-9][a-z0-9-]{0,63}$/));

export const LanguageSchema = v.picklist([...LANGUAGES, UNKNOWN_LANGUAGE]);

const AlphabetSchema: v.GenericSchema<Alphabet> = v.object({
  keys: v.pipe(v.array(Letters), v.nonEmpty(), v.maxLength(MAX_KEYS)),
  language: LanguageSchema,
  separateAccents: v.boolean(),
});

export const EntrySchema: v.GenericSchema<Entry> = v.object({
  id: v.optional(WordIdSchema),
  word: Letters,
  written: v.optional(Letters),
  clue: v.optional(text(MAX_CLUE_LENGTH)),
  category: v.optional(NameSchema),
  picture: v.optional(text(MAX_PICTURE_LENGTH)),
});

export const WordChoiceSchema: v.GenericSchema<WordChoice> = v.object({
  listId: ListIdSchema,
  categories: v.pipe(v.array(NameSchema), v.maxLength(MAX_CATEGORIES)),
  shortest: whole(1, MAX_WORD_LENGTH),
  longest: whole(1, MAX_WORD_LENGTH),
});

export const WordOrderSchema: v.GenericSchema<WordOrder> = v.object({
  seed: whole(0, 2 ** 32 - 1),
  position: whole(0, MAX_ENTRIES),
  size: whole(1, MAX_ENTRIES),
});

export const ListLabelSchema: v.GenericSchema<unknown, ListLabel> = orElse(
  v.object({ id: v.nullable(ListIdSchema), name: v.nullable(NameSchema) }),
  { id: null, name: null },
);

export const DrawnWordSchema: v.GenericSchema<unknown, DrawnWord> = v.object({
  entry: EntrySchema,
  alphabet: AlphabetSchema,
  list: ListLabelSchema,
});

export const ListEditsSchema: v.GenericSchema<ListEdits> = v.object({
  corrected: v.array(
    v.object({
      id: WordIdSchema,
      written: Letters,
      language: LanguageSchema,
      capitals: v.picklist(CAPITALS),
    }),
  ),
  removed: v.array(v.object({ id: WordIdSchema, written: Letters })),
});
