import type { Page } from '@playwright/test';
import { expect, test, type Guesswork } from './support/app';
import {
  button,
  card,
  entry,
  goHome,
  guess,
  lettersOf,
  openGame,
  radio,
  secretOf,
  wordInPlay,
  wrongLetters,
  wrongNumbers,
} from './support/play';
import { choose, keyboard, newGame } from './support/words';

interface Game {
  title: string;
  begin?: (page: Page) => Promise<unknown>;
  carryOn?: (page: Page) => Promise<unknown>;
  /** Makes a move that is different each turn, and never ends the game. */
  move: (app: Guesswork, turn: number) => Promise<unknown>;
}

const numberGame = (title: string, id: 'guess-it' | 'bagels'): Game => ({
  title,
  move: async (app, turn) => {
    await guess(app.page, wrongNumbers(await secretOf(app, id), 2)[turn]);
    await entry(app.page).fill(`${turn}7`);
  },
});

const hitAndMiss = (word: string, turn: number) => lettersOf(word)[0] + wrongLetters(word)[turn];

const wordGame = (title: string, id: string): Game => ({
  title,
  begin: newGame,
  carryOn: (page) => choose(page, 'c'),
  move: async (app, turn) => app.page.keyboard.type(hitAndMiss(await wordInPlay(app, id), turn)),
});

const GAMES: Game[] = [
  numberGame('You Guess It', 'guess-it'),
  numberGame('Pico Fermi Bagels', 'bagels'),
  wordGame('Hangman', 'hangman'),
  wordGame("Children's Hangman", 'children'),
  {
    title: 'Family Night',
    begin: async (page) => {
      await button(page, 'Options').click();
      await radio(page, 'The computer').check();
      await page.keyboard.press('Escape');
      await button(page, 'Start the match').click();
    },
    move: async (app, turn) => {
      await expect(keyboard(app.page)).toBeVisible();
      const match = await app.match();
      await app.page.keyboard.type(hitAndMiss(match.word.drawn.entry.word, turn));
    },
  },
];

/** Everything on the panel but the news of the last move. */
async function position({ page }: Guesswork) {
  const panel = await page.getByRole('main').ariaSnapshot();
  const [news] = await page.locator('p:has(> [data-news])').all();
  const said = await news?.ariaSnapshot();
  return said ? panel.replace(said, '') : panel;
}

test('every game resumes exactly, after the app is closed and after it is killed', async ({
  app,
}) => {
  const panels = new Map<Game, string>();

  async function playOn(game: Game, turn: number) {
    await game.move(app, turn);
    panels.set(game, await position(app));
    await goHome(app.page);
  }

  async function resume(game: Game) {
    await expect(card(app.page, game.title)).toContainText('Continue');
    await openGame(app.page, game.title);
    await game.carryOn?.(app.page);
    expect(await position(app)).toBe(panels.get(game));
  }

  await app.start('--player', 'Mia');
  for (const game of GAMES) {
    await expect(card(app.page, game.title)).not.toContainText('Continue');
    await openGame(app.page, game.title);
    await game.begin?.(app.page);
    await playOn(game, 0);
  }

  await test.step('closed', async () => {
    const before = await app.saves();
    await app.restart();
    expect(await app.saves()).toEqual(before);
    for (const game of GAMES) {
      await resume(game);
      await playOn(game, 1);
    }
  });

  await test.step('killed', async () => {
    const before = await app.saves();
    await app.kill();
    await app.start();
    for (const game of GAMES) {
      await resume(game);
      await goHome(app.page);
    }
    expect(await app.saves()).toEqual(before);
  });
});
