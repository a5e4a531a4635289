// Plays by keys and plain page queries, since Playwright's locators would add to the page's memory.
import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as rest } from 'node:timers/promises';
import { lettersOf, wrongLetters, wrongNumbers } from '../support/play';
import type { Running } from './launch';

export async function until(page: Page, selector: string) {
  await page.evaluate(async (wanted) => {
    while (!document.querySelector(wanted)) await new Promise(requestAnimationFrame);
    await window.guesswork.ask('topTen', { edition: 'hangman' });
  }, selector);
}

export function savesOf({ dataFolder }: Running) {
  return JSON.parse(readFileSync(join(dataFolder, 'players/first/games.json'), 'utf8')).saves;
}

/** From Home, plays a game to a win and leaves it on screen. The player needs a name already. */
export async function win(
  app: Running,
  game: 'guess-it' | 'bagels' | 'hangman' | 'children',
  delay = 0,
) {
  const { page } = app;
  await until(page, '[aria-label=Games]');
  await page.keyboard.press(
    String(['guess-it', 'bagels', 'hangman', 'children'].indexOf(game) + 1),
  );
  if (game === 'guess-it' || game === 'bagels') {
    await until(page, '[aria-label="Your guess"]');
    await rest(2 * delay);
    const { secret } = savesOf(app)[game].game;
    await page.keyboard.type(`${[...wrongNumbers(secret, 3), secret].join('\n')}\n`, { delay });
    return;
  }
  await until(page, '#options-menu');
  await page.keyboard.press('a');
  await until(page, '[aria-label=Keyboard]');
  await rest(2 * delay);
  const { word } = savesOf(app)[game].game.round.drawn.entry;
  await page.keyboard.type(wrongLetters(word, 5) + lettersOf(word), { delay });
}

export const GAMES = ['guess-it', 'hangman', 'bagels', 'children'] as const;
export const NAMED = ['--player', 'Ann'];
