import type { Message } from '../base/message';
import type { Entry } from './types';

/** A word that a player solved. It earns a sticker if it has a picture. */
export interface Solved {
  word: string;
  picture?: string;
  /** For a sticker that no word won, such as a level's. It takes the word's place. */
  name?: Message;
}

export interface Sticker {
  picture: string;
  /** As its list writes it. */
  word: string;
  isEarned: boolean;
}

export interface AlbumPage {
  /** Null for the last page, which has pictures from other lists. */
  category: string | null;
  stickers: Sticker[];
}

/** An emoji may be written with or without the mark that asks for colour. */
function plain(picture: string): string {
  return picture.replaceAll('\uFE0F', '');
}

/** `own` are the words that the album has places for. */
export function albumOf(own: readonly Entry[], solved: readonly Solved[]): AlbumPage[] {
  const earned = new Map<string, Sticker>();
  for (const { word, picture, name } of solved) {
    if (picture)
      earned.set(plain(picture), {
        picture,
        word: name || /\p{Ll}/u.test(word) ? word : word.toLowerCase(),
        isEarned: true,
      });
  }
  const pages = new Map<string, Sticker[]>();
  for (const { word, written = word, picture, category = '' } of own) {
    if (!picture) continue;
    const sticker = { picture, word: written, isEarned: earned.delete(plain(picture)) };
    pages.set(category, [...(pages.get(category) ?? []), sticker]);
  }
  const more = earned.size > 0 ? [{ category: null, stickers: [...earned.values()] }] : [];
  return [...Array.from(pages, ([category, stickers]) => ({ category, stickers })), ...more];
}

export function earnedIn(pages: readonly AlbumPage[]): Sticker[] {
  return pages.flatMap(({ stickers }) => stickers.filter(({ isEarned }) => isEarned));
}

export function wordFor(stickers: readonly Sticker[], picture: string): string | undefined {
  return stickers.find((sticker) => plain(sticker.picture) === plain(picture))?.word;
}

export function hasSticker(pages: readonly AlbumPage[], picture: string): boolean {
  return wordFor(earnedIn(pages), picture) !== undefined;
}

export function solvedOf({ word, picture }: Entry): Solved {
  return picture ? { word, picture } : { word };
}
