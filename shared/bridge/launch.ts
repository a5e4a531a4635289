import * as v from 'valibot';
import { GAME_IDS } from '../family/games';
import { LocaleSchema } from '../languages/locales';

/** What a command line asks for. */
export const LaunchSchema = v.object({
  game: v.nullable(v.picklist(GAME_IDS)),
  player: v.nullable(v.string()),
  locale: LocaleSchema,
  quiet: v.boolean(),
  unique: v.boolean(),
  listPath: v.nullable(v.string()),
});

export type Launch = v.InferOutput<typeof LaunchSchema>;

/** The window learns that there is a list to open, and never its path. */
export type LaunchNews = Omit<Launch, 'listPath'> & { hasList: boolean };
