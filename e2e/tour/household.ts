// The worst that a panel has to hold.
import { expect, type Guesswork } from '../support/app';
import { button, radio } from '../support/play';

export const LONG_NAME = 'Wilhelmina Montgomery-Featherstonehaugh of Llanfairpwllgwyng';
export const LONG_PHRASE = 'A bird in the hand is better than three in the birch sheds!!';
export const LONG_CLUE =
  'A very old saying about being glad of what you have, even when there might be more';

export const FAMILY = ['Mia', LONG_NAME, 'Grandpa'];

export const LISTS = {
  Zoo: ['Zoo.txt', '[Animals]\nelephant: 🐘 It has a very long nose\n'],
  Sayings: ['Sayings.csv', `Word;Clue\n${LONG_PHRASE};${LONG_CLUE}\n1995;A year\n`],
} as const;

/** Adds the three players from Home, and leaves Mia playing. */
export async function addFamily(app: Guesswork) {
  for (const player of [...FAMILY, 'Mia']) {
    await app.launchAgain({ player });
    await expect(radio(app.page, player)).toBeChecked();
  }
}

/** Opens one of the lists, as far as its preview. */
export async function openList(app: Guesswork, name: keyof typeof LISTS) {
  await app.chooseFile(app.file(...LISTS[name]));
  await button(app.page, 'Open word list…').click();
}
