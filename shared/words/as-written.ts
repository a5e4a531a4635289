import type { Tile } from './letters';
import { charactersOf } from './spelling';
import type { DrawnWord } from './types';
import { tilesIn } from './word-play';

export function inSmallLetters(text: string, { alphabet }: DrawnWord): string {
  return text.toLocaleLowerCase(alphabet.language);
}

/** A word's tiles as a book has them: small letters, and a capital where its list has one, as in "Hut". */
export function tilesAsWritten(drawn: DrawnWord): Tile[] {
  const written = charactersOf(drawn.entry.written ?? '');
  return tilesIn(drawn).map((tile, place) =>
    written[place] === tile.text ? tile : { ...tile, text: inSmallLetters(tile.text, drawn) },
  );
}

/** Whether its letters take their shapes from their neighbours, so that tiles cannot show it properly. */
export function isJoinedUp({ entry }: DrawnWord): boolean {
  return /\p{Script=Arabic}/u.test(entry.word);
}
