import * as v from 'valibot';
import { CountSchema, TextSchema, TimeSchema } from '../base/schemas';
import { MAX_COLUMNS } from '../words/limits';
import { LanguageSchema } from '../words/schemas';
import { CutSchema, TickLessonSchema } from './lessons/lesson';

/** By the names that both jschardet and iconv-lite know. */
export const ENCODINGS = [
  'utf-8',
  'utf-16le',
  'utf-16be',
  'utf-32',
  'windows-1252',
  'windows-1250',
  'windows-1251',
  'windows-1253',
  'windows-1254',
  'windows-1255',
  'windows-1256',
  'windows-1257',
  'cp437',
  'cp850',
  'cp852',
  'cp866',
  'iso-8859-2',
  'iso-8859-15',
  'koi8-r',
  'macintosh',
  'cp874',
  'shift_jis',
  'euc-jp',
  'euc-kr',
] as const;

export const SEPARATORS = [
  'none',
  'tab',
  'comma',
  'semicolon',
  'bar',
  'space',
  'gap',
  'colon',
  'dash',
  'equals',
  'asterisk',
  'bracket',
] as const;

export const USES = ['word', 'clue', 'category', 'picture'] as const;

export type Encoding = (typeof ENCODINGS)[number];
export type Separator = (typeof SEPARATORS)[number];
/** What a column gives. Null is nothing. */
export type Use = (typeof USES)[number] | null;

const TickSchema = v.object({
  table: CountSchema,
  from: CountSchema,
  to: CountSchema,
  isOn: v.boolean(),
});

const EditSchema = v.object({
  table: CountSchema,
  row: CountSchema,
  column: CountSchema,
  text: TextSchema,
});

const UsesSchema = v.object({
  table: CountSchema,
  uses: v.pipe(v.array(v.nullable(v.picklist(USES))), v.maxLength(MAX_COLUMNS)),
});

/** A correction for all that is like the row or the table that it was made on. */
const LessonSchema = v.variant('kind', [
  TickLessonSchema,
  v.object({ kind: v.literal('trim'), cuts: v.array(CutSchema) }),
  v.object({ kind: v.literal('either'), isOn: v.boolean() }),
  v.object({ kind: v.literal('columns'), like: TextSchema, uses: UsesSchema.entries.uses }),
]);

const TAUGHT = { lessons: v.array(LessonSchema), separator: v.optional(v.picklist(SEPARATORS)) };

/** What a sheet taught, for the next one in its layout. */
export const MemorySchema = v.object({
  at: TimeSchema,
  layout: v.array(v.string()),
  /** The list that was corrected, where this one only passes its lessons on. */
  from: v.optional(TextSchema),
  ...TAUGHT,
});

/** What a player has put right in the preview. In each list a later item overrules an earlier one. */
export const CorrectionsSchema = v.object({
  encoding: v.optional(v.picklist(ENCODINGS)),
  separator: v.optional(v.picklist(SEPARATORS)),
  language: v.optional(LanguageSchema),
  columns: v.optional(v.array(UsesSchema)),
  ticks: v.optional(v.array(TickSchema)),
  edits: v.optional(v.array(EditSchema)),
  /** Whether the spellings either side of a row's slash are one word. */
  eithers: v.optional(
    v.array(v.object({ table: CountSchema, row: CountSchema, isOn: v.boolean() })),
  ),
  lessons: v.optional(v.array(LessonSchema)),
  /** What the list of this name taught. */
  recalled: v.optional(v.object({ name: TextSchema, ...TAUGHT })),
});

/** The kinds of correction that can teach others. */
export const MADE = ['ticks', 'edits', 'eithers', 'columns'] as const;

/** When lines are split another way, corrections to the old rows and columns no longer hold. */
export const NEW_ROWS: Corrections = {
  columns: [],
  ticks: [],
  edits: [],
  eithers: [],
  lessons: [],
};

export type Corrections = v.InferOutput<typeof CorrectionsSchema>;
export type Lesson = v.InferOutput<typeof LessonSchema>;
export type Memory = v.InferOutput<typeof MemorySchema>;
export type Made = (typeof MADE)[number];
export type Tick = v.InferOutput<typeof TickSchema>;

/** What the reader made of a row before any correction. */
export interface RowGuess {
  leftOut?: unknown;
  /** A heading, a title or the like, which ticking a whole section passes over. */
  isFrame?: boolean;
  /** What a lesson has made of it since. */
  taught?: boolean;
}

/** `ticks` are those of the row's own table. */
export function isTicked(row: RowGuess, index: number, ticks: readonly Tick[]): boolean {
  const tick = ticks.findLast(({ from, to }) => from <= index && index <= to);
  if (!tick) return row.taught ?? !row.leftOut;
  return tick.isOn && (tick.from === tick.to || (row.taught ?? !row.isFrame));
}

export function ticksOf({ ticks = [] }: Corrections, table: number): Tick[] {
  return ticks.filter((tick) => tick.table === table);
}

export function eitherAt(
  { eithers = [] }: Corrections,
  table: number,
  row: number,
): boolean | undefined {
  return eithers.findLast((one) => one.table === table && one.row === row)?.isOn;
}

export function usesOf({ columns = [] }: Corrections, table: number, guessed: Use[]): Use[] {
  return columns.findLast((choice) => choice.table === table)?.uses ?? guessed;
}

/**
 * The columns after a click on one of their buttons. The column that had that use takes this one's
 * old use, so that two languages change places in one click. Several columns can hold words.
 */
export function withUse(uses: readonly Use[], column: number, use: Use): Use[] {
  const before = uses[column] ?? null;
  const hasSeveral = uses.filter((one) => one === 'word').length > 1;
  if (before === use) return use === 'word' && !hasSeveral ? [...uses] : uses.with(column, null);
  if (use === 'word' && hasSeveral) return uses.with(column, use);
  const changed = uses.map((one) => (one === use ? before : one)).with(column, use);
  if (changed.includes('word')) return changed;
  // The words have to come from somewhere.
  const free = changed.findIndex((_, other) => other !== column);
  return free < 0 ? [...uses] : changed.with(free, 'word');
}
