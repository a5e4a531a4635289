import * as v from 'valibot';
import { CountSchema, IdSchema, orElse, TextSchema, TimeSchema } from '../../base/schemas';
import type { Player } from '../../players/roster';
import { EDITIONS } from '../../words/editions';
import { ListLabelSchema } from '../../words/schemas';

const PLACES = 10;

/** An ended Hangman game, on its way to the Top Ten. */
export const FinalScoreSchema = v.object({
  kind: v.literal('score'),
  game: v.picklist(EDITIONS),
  id: IdSchema,
  tried: CountSchema,
  solved: CountSchema,
  list: ListLabelSchema,
  helped: v.boolean(),
});

const TopTenEntrySchema = v.object({
  id: IdSchema,
  playerId: orElse(IdSchema, 'nobody'),
  /** Kept up to date here, so that it outlasts the player. */
  name: v.nullable(TextSchema),
  tried: CountSchema,
  solved: CountSchema,
  percentage: CountSchema,
  list: ListLabelSchema,
  date: TimeSchema,
  helped: orElse(v.boolean(), false),
});

const EntriesSchema = v.pipe(v.array(TopTenEntrySchema), v.maxLength(PLACES));

export const TopTenSchema = v.object({
  entries: EntriesSchema,
  /** What the last erase removed, until the next entry. */
  erased: EntriesSchema,
});

export type FinalScore = v.InferOutput<typeof FinalScoreSchema>;
export type TopTenEntry = v.InferOutput<typeof TopTenEntrySchema>;
export type TopTen = v.InferOutput<typeof TopTenSchema>;

function qualifies({ entries }: TopTen, { tried, solved }: TopTenEntry): boolean {
  const toBeat = entries[PLACES - 1]?.tried ?? 0;
  return tried > toBeat && solved * 2 >= tried;
}

export function enter(topTen: TopTen, entry: TopTenEntry): TopTen {
  if (!qualifies(topTen, entry)) return topTen;
  // The sort is stable, so of two equal games the earlier stays ahead.
  const ranked = [...topTen.entries, entry].sort(
    (a, b) => b.tried - a.tried || b.solved - a.solved,
  );
  return { entries: ranked.slice(0, PLACES), erased: [] };
}

export function erase(topTen: TopTen): TopTen {
  return topTen.entries.length === 0 ? topTen : { entries: [], erased: topTen.entries };
}

export function undoErase(topTen: TopTen): TopTen {
  return topTen.erased.length === 0 ? topTen : { entries: topTen.erased, erased: [] };
}

/** Gives each entry the name that its player has now. */
export function withNamesOf({ entries, erased }: TopTen, players: Player[]): TopTen {
  const rename = (entry: TopTenEntry): TopTenEntry => {
    const { name } = players.find(({ id }) => id === entry.playerId) ?? entry;
    return { ...entry, name };
  };
  return { entries: entries.map(rename), erased: erased.map(rename) };
}
