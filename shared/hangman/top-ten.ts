import * as v from 'valibot';
import { CountSchema, IdSchema, TextSchema, TimeSchema } from '../schemas';

const PLACES = 10;

const TopTenEntrySchema = v.object({
  id: IdSchema,
  name: TextSchema,
  tried: CountSchema,
  solved: CountSchema,
  percentage: CountSchema,
  list: TextSchema,
  date: TimeSchema,
  helped: v.boolean(),
});

const EntriesSchema = v.pipe(v.array(TopTenEntrySchema), v.maxLength(PLACES));

export const TopTenSchema = v.object({
  entries: EntriesSchema,
  /** What the last erase removed, until the next entry. */
  erased: EntriesSchema,
});

export type TopTenEntry = v.InferOutput<typeof TopTenEntrySchema>;
export type TopTen = v.InferOutput<typeof TopTenSchema>;

function qualifies({ entries }: TopTen, { tried, solved }: TopTenEntry): boolean {
  const toBeat = entries[PLACES - 1]?.tried ?? 0;
  return tried > toBeat && solved * 2 >= tried;
}

export function enter(table: TopTen, entry: TopTenEntry): TopTen {
  if (!qualifies(table, entry)) return table;
  // The sort is stable, so of two equal games the earlier stays ahead.
  const ranked = [...table.entries, entry].sort((a, b) => b.tried - a.tried || b.solved - a.solved);
  return { entries: ranked.slice(0, PLACES), erased: [] };
}

export function erase(table: TopTen): TopTen {
  return table.entries.length === 0 ? table : { entries: [], erased: table.entries };
}

export function undoErase(table: TopTen): TopTen {
  return table.erased.length === 0 ? table : { entries: table.erased, erased: [] };
}
