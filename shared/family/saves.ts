import * as v from 'valibot';
import { emptyHangmanSave } from '../hangman/game';
import { HangmanSaveSchema } from '../hangman/state';
import { emptyNumberSave } from '../numbers/save';
import { NumberSaveSchema } from '../numbers/state';
import { emptyPartySave } from '../party/match';
import { PartySaveSchema } from '../party/state';
import { TextSchema } from '../schemas';
import { WordChoiceSchema, WordOrderSchema } from '../words/schemas';

/** A player's place in a choice of words, which carries on from game to game. */
const BookmarkSchema = v.object({
  choice: WordChoiceSchema,
  order: WordOrderSchema,
  lastWord: TextSchema,
});

/** One player's options and games in progress. */
export const SavesSchema = v.object({
  'guess-it': NumberSaveSchema,
  bagels: NumberSaveSchema,
  hangman: HangmanSaveSchema,
  children: HangmanSaveSchema,
  party: PartySaveSchema,
  bookmarks: v.array(BookmarkSchema),
});

export type Bookmark = v.InferOutput<typeof BookmarkSchema>;
export type Saves = v.InferOutput<typeof SavesSchema>;

export function emptySaves(): Saves {
  return {
    'guess-it': emptyNumberSave('guess-it'),
    bagels: emptyNumberSave('bagels'),
    hangman: emptyHangmanSave('hangman'),
    children: emptyHangmanSave('children'),
    party: emptyPartySave(),
    bookmarks: [],
  };
}
