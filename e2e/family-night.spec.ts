import type { Locator, Page } from '@playwright/test';
import { expect, test, type Guesswork } from './support/app';
import {
  button,
  closeDialog,
  goHome,
  items,
  openGame,
  radio,
  skipPause,
  status,
  takeClock,
  word,
} from './support/play';
import { keyboard } from './support/words';

const LEVELS = { Kit: 'Early reader', Ben: 'Reader', Mum: 'Grown-up' };

/** Worked out here, and not by the app's own code. The digits of each number all differ. */
const answer = (secret: string, guess: string) =>
  [...guess]
    .map((digit, n) => (digit === secret[n] ? 'F' : secret.includes(digit) ? 'P' : ''))
    .sort()
    .join('');

const NUMBERS = Array.from({ length: 1000 }, (_, n) => `${n}`.padStart(3, '0')).filter(
  (number) => new Set(number).size === 3,
);

async function expectInViewWithLargeText(app: Guesswork, ...parts: Locator[]) {
  await app.resize(800, 600);
  await app.page.evaluate(() => document.documentElement.style.setProperty('--text-scale', '2'));
  for (const part of parts) await expect(part).toBeInViewport({ ratio: 1 });
}

test('three levels play words and a number, across a restart and a rename', async ({ app }) => {
  const names = Object.keys(LEVELS);
  const scores = [0, 0, 0];
  const expectScores = (page: Page) =>
    expect(items(page, 'Scoreboard')).toHaveText(
      names.map((name, seat) => `${name} ${scores[seat]}`),
    );

  let page = await app.start('--player', 'Kit');
  await takeClock(page);
  await openGame(page, 'Family Night');
  await page.getByRole('textbox', { name: 'Player 2' }).fill('Ben');
  await button(page, 'Add a player').click();
  await page.keyboard.type('Mum');
  for (const [name, label] of Object.entries(LEVELS)) {
    await page.getByLabel(`Level for ${name}`).selectOption({ label });
  }
  await radio(page, 'Both').check();
  await expect(page.getByText('About 9 min')).toBeVisible();
  await button(page, 'Start the match').click();

  async function solveWord(starter: number) {
    await expect(keyboard(page)).toBeVisible();
    await expectInViewWithLargeText(app, word(page), keyboard(page));
    const { entry } = (await app.match()).word.drawn;
    const tiles = [...entry.word.normalize('NFD').replace(/[^A-Z]/g, '')];
    const letters = [...new Set(tiles)];
    for (const [move, letter] of letters.entries()) {
      const seat = (starter + move) % 3;
      const isBehind = scores.slice(seat + 1).some((score) => score > scores[seat]);
      scores[seat] += tiles.filter((tile) => tile === letter).length;
      scores[seat] += (isBehind ? [6, 3][seat] : 0) + (move === letters.length - 1 ? 5 : 0);
      await page.keyboard.type(letter.toLowerCase());
      await expectScores(page);
    }
    await skipPause(page);
    await page.keyboard.press('w');
  }

  for (const starter of [0, 1, 2]) await solveWord(starter);

  await expect(status(page)).toContainText('Find the 3 digits');
  const {
    number: { secret },
    turn: opener,
  } = await app.match();
  const guesses: string[] = [];
  const fits = (number: string) =>
    guesses.every((guess) => answer(number, guess) === answer(secret, guess));
  const misfit = () => NUMBERS.find((number) => !guesses.includes(number) && !fits(number));

  /** Kit takes a guess that does not fit, Ben fits at his second try, and Mum finds it in the end. */
  async function takeTurn(isLast = false) {
    const seat = (opener + guesses.length) % 3;
    const others = NUMBERS.filter((number) => number !== secret && !guesses.includes(number));
    let guess = isLast ? secret : (others.find(fits) ?? others[0]);
    await expect(status(page)).toContainText(`${names[seat]}'s turn`);
    await expectInViewWithLargeText(
      app,
      page.getByRole('menu').or(page.getByRole('group', { name: 'Keypad' })),
    );
    if (seat === 1 && guesses.length > 0) {
      await page.keyboard.type(`${misfit()}\n`);
      await expect(status(page)).toContainText('Have one more try');
    }
    if (seat === 0) {
      const { offered } = (await app.match()).number;
      await expect(page.getByRole('menuitem')).toHaveText(
        offered.map((one) => new RegExp([...one].join('\\s*'))),
      );
      expect(offered.filter(fits).length).toBeGreaterThan(0);
      guess = offered.find((one) => !fits(one)) ?? offered.find((one) => one !== secret);
      await page.clock.fastForward(500);
      await page.getByRole('menuitem', { name: guess }).click();
    } else await page.keyboard.type(`${guess}\n`);
    scores[seat] += guess === secret ? 12 : fits(guess) ? 6 : 0;
    guesses.push(guess);
    await expectScores(page);
  }

  await takeTurn();
  await takeTurn();

  await goHome(page);
  await button(page, 'All games').click();
  await button(page, 'Players').click();
  await button(page, 'Edit Kit').click();
  await page.getByRole('textbox', { name: 'Name' }).fill((names[0] = 'Kitty'));
  await button(page, 'Save').click();
  await expect(page.getByRole('dialog')).toHaveCount(1);
  await closeDialog(page);
  await app.settle();
  page = await app.restart('--game', 'party');
  await takeClock(page);
  await expectScores(page);
  await expect(items(page, 'Guesses')).toHaveCount(2);

  do await takeTurn();
  while ((opener + guesses.length) % 3 !== 2);
  await takeTurn(true);

  const winners = names.filter((_, seat) => scores[seat] === Math.max(...scores));
  await expect(page.getByRole('heading', { name: /wins!|tie/ })).toContainText(winners[0]);
  await expect(items(page, 'Highlights')).toHaveText([
    /Kitty \w/,
    /Ben \w/,
    `Mum Found the number ${secret}.`,
  ]);
  await skipPause(page);
  await button(page, 'Play again').click();
  scores.fill(0);
  await expectScores(page);
  await expect(keyboard(page).getByRole('button')).toHaveCount(10);
});
