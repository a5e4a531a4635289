import type { Page } from '@playwright/test';
import { expect, test } from './support/app';
import { expectRows, guessAll, playTogether } from './support/numbers';
import {
  alert,
  button,
  card,
  choice,
  closeDialog,
  dialog,
  entry,
  giveName,
  goHome,
  guess,
  items,
  openGame,
  radio,
  secretOf,
  skipPause,
  status,
  tableRows,
  takeClock,
  wordInPlay,
  wrongNumbers,
  openDetails,
} from './support/play';
import {
  choose,
  chosenList,
  menu,
  missWord,
  newGame,
  openList,
  scene,
  solveWord,
  tally,
} from './support/words';

async function addPlayer(page: Page, name: string) {
  await button(page, 'Players').click();
  await button(page, 'Add a player').click();
  await giveName(page, name);
  await closeDialog(page);
}

async function switchTo(page: Page, name: string) {
  await radio(choice(page, 'Playing'), name).check();
  await expect(choice(page, 'Playing').locator('.checked')).toContainText(name);
}

async function expectTotals(page: Page, [played, won, streak, best]: number[]) {
  await expect(page.getByRole('dialog')).toContainText(`: ${won} of ${played}`);
  await expect(items(page, 'Totals')).toHaveText([`${best} Best streak`, `${streak} Streak`]);
}

test("two children's games, lists and scenes are kept apart", async ({ app }) => {
  const page = await app.start('--game', 'guess-it');
  const [miasGuess] = wrongNumbers(await secretOf(app, 'guess-it'), 1);

  await test.step('the guest keeps their game on giving a name', async () => {
    await guess(page, miasGuess);
    await goHome(page);
    await button(page, 'Add your name').click();
    await page.getByRole('textbox', { name: 'Your name' }).fill('Mia');
    await page.keyboard.press('Enter');
    await button(page, 'Yes, take them').click();
    await expect(choice(page, 'Playing').getByRole('radio')).toHaveAccessibleName('Mia');
    await expect(card(page, 'You Guess It')).toContainText('Continue');
  });

  await test.step('a second child starts afresh, and makes choices of his own', async () => {
    await addPlayer(page, 'Лёва');
    await expect(card(page, 'You Guess It')).not.toContainText('Continue');
    await openGame(page, 'Hangman');
    await openList(app, 'Dinosaurs.txt', 'raptor');
    await expect(chosenList(page)).toContainText('Dinosaurs');
    await button(page, 'Options').click();
    await radio(page, 'Snowman').check();
    await closeDialog(page);
    await newGame(page);
    await goHome(page);
  });

  await test.step('one click brings back the first, just as she left things', async () => {
    await switchTo(page, 'Mia');
    await expect(card(page, 'Hangman')).not.toContainText('Continue');
    await openGame(page, 'Hangman');
    await expect(chosenList(page)).toContainText('Hangman words');
    await expect(scene(page)).toHaveAttribute('data-scene', 'gallows');
    await goHome(page);
    await openGame(page, 'You Guess It');
    await expectRows(page, [new RegExp(`^${miasGuess}`)]);
    await goHome(page);
  });

  await test.step('a player can take any name that is free', async () => {
    await button(page, 'Players').click();
    await button(page, 'Edit Лёва').click();
    await page.getByRole('textbox', { name: 'Name' }).fill('MIA');
    await button(page, 'Save').click();
    await expect(alert(page)).toContainText('There is already a player called MIA');
    await page.getByRole('textbox', { name: 'Name' }).fill('<b>Leo</b>');
    await button(page, 'Save').click();
    await expect(items(page, 'Players')).toContainText(['Mia', '<b>Leo</b>']);
  });

  await test.step('removing a player asks first', async () => {
    await button(page, 'Remove Mia').click();
    await expect(button(page, 'Keep')).toBeFocused();
    await page.keyboard.press('Enter');
    await button(page, 'Remove Mia').click();
    await button(dialog(page, 'Remove Mia?'), 'Remove').click();
    await expect(items(page, 'Players')).toHaveText([/<b>Leo<\/b>/]);
    await expect(page.locator('dialog :focus')).toBeVisible();
    await closeDialog(page);
  });

  await test.step('the one who is left still has his game under his new name', async () => {
    await expect(radio(page, '<b>Leo</b>')).toBeChecked();
    await openGame(page, 'Hangman');
    await choose(page, 'c');
    expect(await wordInPlay(app)).toBe('RAPTOR');
    await expect(scene(page)).toHaveAttribute('data-scene', 'snowman');
  });
});

test('secrets can be shared, and only fair games set records', async ({ app }) => {
  const page = await app.start('--player', 'Mia', '--game', 'bagels');
  await takeClock(page);

  async function enterCode(code: string) {
    await playTogether(page, 'Enter a puzzle code');
    await page.getByRole('textbox', { name: 'Puzzle code' }).fill(code);
    await page.keyboard.press('Enter');
  }

  async function winIn(count: number, secret: string) {
    await guessAll(page, [...wrongNumbers(secret, count - 1), secret]);
    await expect(status(page)).toContainText(`You got it in ${count} guess`);
  }

  await radio(page, '4').check();
  const secret = await secretOf(app, 'bagels');
  await button(page, 'Play together').click();
  const code = await page.getByText(/^\w{3}-\w{3}$/).innerText();
  await closeDialog(page);
  await winIn(3, secret);

  await test.step('a number is set masked, with a way to peek', async () => {
    const field = page.getByLabel('Secret number');
    await playTogether(page, 'Set a number');
    await expect(field).toBeFocused();
    await page.keyboard.type('4417\n');
    await expect(alert(page)).toContainText('A digit is repeated');
    await field.fill('4017');
    await expect(field).toHaveCSS('-webkit-text-security', 'disc');
    await button(page, 'Peek').click();
    await expect(field).toHaveCSS('-webkit-text-security', 'none');
    await button(page, 'Start').click();
    await expect(entry(page)).toBeFocused();
    await expect(page.locator('body')).not.toContainText('4017');
    await winIn(1, '4017');
  });

  await test.step('a mistyped code is refused, and the right one replays the secret', async () => {
    await enterCode(code.slice(1));
    await expect(alert(page)).toContainText('six letters and digits');
    await closeDialog(page);
    await closeDialog(page);
    await enterCode(code);
    await winIn(1, secret);
  });

  await test.step('a suggested guess makes a game one with help', async () => {
    await skipPause(page);
    await button(page, 'New game').click();
    await button(page, 'Hint').click();
    await button(page, 'Suggest a guess').click();
    await winIn(1, await secretOf(app, 'bagels'));
  });

  await test.step('Progress leaves out the replay, and takes its records from the first', async () => {
    await goHome(page);
    await button(page, 'Progress').click();
    await openDetails(page, 'Pico Fermi Bagels');
    await expectTotals(page, [3, 3, 1, 1]);
    await expect(page.getByText('Fewest guesses')).toHaveText(/: 3 \(4 digits/);
    await expect(items(page, 'Wins, by how many guesses they took')).toHaveText([
      /^1 guess:\s*2 wins/,
      /^3 guesses:\s*1 win/,
    ]);
    await expect(items(page, 'Latest wins')).toHaveText([
      /with help/,
      /set by a person/,
      /3 guesses\s*$/,
    ]);
    await closeDialog(page);
    await closeDialog(page);
  });

  await test.step('the code gives someone else the same secret and settings', async () => {
    await addPlayer(page, 'Leo');
    await openGame(page, 'You Guess It');
    await enterCode(code.toLowerCase());
    await expect(radio(page, '4')).toBeChecked();
    await winIn(2, secret);
    await goHome(page);
  });

  await test.step("the puzzle of the day shows the family's results side by side", async () => {
    async function openToday() {
      await button(page, 'Puzzle of the day').click();
      await button(page, 'Play You Guess It').click();
      await expect(entry(page)).toBeFocused();
    }

    await page.clock.setSystemTime(new Date(2030, 5, 15, 12));
    await openToday();
    const today = await secretOf(app, 'guess-it');
    await winIn(2, today);
    await goHome(page);
    await switchTo(page, 'Mia');
    await openToday();
    await winIn(3, today);
    await playTogether(page, 'Puzzle of the day');
    await expect(tableRows(page, "Today's results")).toHaveText([
      /Mia\s*3 guesses\s*Not played yet/,
      /Leo\s*2 guesses\s*Not played yet/,
    ]);
  });
});

test('missed words are practised until they are found', async ({ app }) => {
  const page = await app.start('--game', 'children', app.file('Week.txt', 'because\nfriend\n'));
  await takeClock(page);

  await expect(chosenList(page)).toContainText('Week');
  await choose(page, 'a');
  await giveName(page, 'Mia');
  const solved = await solveWord(app, 'children');
  await page.keyboard.press('w');
  const missed = await missWord(app, 'children');
  await expect(page.getByRole('main')).toContainText(
    'You have now played every word in this list.',
  );
  expect([solved, missed].sort()).toEqual(['BECAUSE', 'FRIEND']);
  await page.keyboard.press('m');

  await test.step('the missed word comes back until it is solved', async () => {
    await button(page, 'Practice missed words (1)').click();
    await expect(tally(page)).toContainText('Practice');
    expect(await missWord(app, 'children', 'practice')).toBe(missed);
    await page.keyboard.press('w');
    expect(await solveWord(app, 'children', 'practice')).toBe(missed);
    await page.keyboard.press('w');
    await expect(status(page)).toContainText('You have found every word you missed');
    await expect(menu(page)).toBeVisible();
    await expect(button(page, /^Practice missed/)).toBeHidden();
  });

  await test.step('practice stays out of the Top Ten and the streak', async () => {
    await choose(page, 'e');
    await expect(tableRows(page, 'Top Ten')).toHaveCount(1);
    await closeDialog(page);
    await goHome(page);
    await button(page, 'Progress').click();
    await openDetails(page, "Children's Hangman");
    await expectTotals(page, [4, 2, 0, 1]);
    await expect(items(page, 'Most often missed')).toHaveText([`${missed} × 2`]);
  });
});
