import type { Page } from '@playwright/test';
import { expect, test } from './support/app';
import { expectRows, guessAll, playTogether, scoreOf, setNumber } from './support/numbers';
import {
  alert,
  button,
  choice,
  closeDialog,
  dialog,
  entry,
  goHome,
  guess,
  guesses,
  items,
  openGame,
  radio,
  setOption,
  skipPause,
  status,
  tableRows,
  takeClock,
  openDetails,
} from './support/play';

const board = (page: Page) => page.getByRole('region', { name: 'Board' });
const litRows = (page: Page) => guesses(page).and(page.locator('.lit'));

test('the coach explains a game without giving it away', async ({ app }) => {
  const page = await app.start('--game', 'bagels');
  await takeClock(page);
  await setNumber(page, '029');
  await guessAll(page, ['345', '678']);

  await test.step('a hint gives a step and its reason, then another, then a guess', async () => {
    await button(page, 'Hint').click();
    await expect(board(page)).toContainText(
      'Guesses 1 and 2 got Bagels, so they have nothing right. So 3, 4, 5, 6, 7 and 8 are out.',
    );
    await expect(litRows(page).first()).toHaveAccessibleName('345: Bagels');
    await expect(litRows(page).last()).toHaveAccessibleName('678: Bagels');
    await expect(litRows(page).locator('.filled')).toHaveText([...'345678']);
    await page.keyboard.press('Escape');
    await expect(litRows(page)).toHaveCount(0);
    await button(page, 'Hint').click();
    await button(page, 'Another').click();
    await expect(board(page)).toContainText('Nothing new follows');

    await button(page, 'Suggest a guess').click();
    const advice = await board(page)
      .getByText(/^Try \d+, to test whether .* 24 now/)
      .innerText();
    await button(page, 'Use it').click();
    await expect(entry(page)).toHaveValue(advice.slice(4, 7));
    await expect(entry(page)).toBeFocused();
    await page.keyboard.press('Escape');
    await expect(button(page, 'Use it')).toBeHidden();
  });

  await test.step('"Check my guess" points at the row a guess contradicts', async () => {
    await setOption(page, 'Check my guess');
    await guess(page, '127');
    await expect(board(page)).toContainText('It cannot be 127: guess 2 would then have got “Pico”');
    await expect(litRows(page)).toHaveAccessibleName('678: Bagels');
    await expect(guesses(page)).toHaveCount(2);
  });

  await test.step('the player may go ahead anyway', async () => {
    await button(page, 'Guess anyway').click();
    await expect(guesses(page).nth(2)).toHaveAccessibleName('127: Fermi');
    await expect(entry(page)).toBeFocused();
    await guess(page, '920');
    await expect(guesses(page).nth(3)).toHaveAccessibleName('920: Fermi Pico Pico');
  });

  await test.step("beginner's help marks which digit earned each answer", async () => {
    const row = button(page, '920: Fermi Pico Pico');
    await expect(row).toHaveAccessibleDescription('');
    await setOption(page, "Beginner's help");
    await expect(row).toHaveAccessibleDescription('9 Pico, 2 Fermi, 0 Pico');
  });

  await test.step('the review shows how each guess narrowed the field', async () => {
    await guess(page, '029');
    await skipPause(page);
    await button(page, 'Review').click();
    await expect(dialog(page, 'Review')).toContainText(
      'Your best guess was 678. It cut the possible numbers from 210 to 24.',
    );
    await button(page, 'More').click();
    const rows = tableRows(page, 'How each guess narrowed the field');
    await expect(rows.locator('td:nth-child(2)')).toHaveText(['210', '24', '4', '1 Certain', '1']);
    await expect(rows.last().getByRole('cell').last()).toHaveText('029 the same as yours!');
    await closeDialog(page);
    await expect(button(page, 'Review')).toBeFocused();
  });
});

test('notes are saved with the game, and are not help', async ({ app }) => {
  let page = await app.start('--game', 'guess-it');
  await setNumber(page, '1234');
  await button(page, 'Notes').click();
  await button(page, '7, unmarked').click();
  await radio(page, '2nd').check();
  await button(page, '2, unmarked').click();
  await button(page, '2, crossed out').click();
  await app.settle();

  page = await app.restart('--game', 'guess-it');
  await button(page, 'Notes').click();
  await expect(button(page, '7, crossed out')).toBeVisible();
  await radio(page, '2nd').check();
  await expect(button(page, '2, certain')).toBeVisible();

  await guess(page, '1234');
  await goHome(page);
  await button(page, 'Progress').click();
  await openDetails(page, 'You Guess It');
  await expect(items(page, 'Latest wins')).toHaveText([/1 guess\s*set by a person\s*$/]);
});

test("I'll guess yours finds the player's number, or the answer that was wrong", async ({
  app,
}) => {
  const page = await app.start('--game', 'guess-it');

  /** The computer's guess, or nothing once it has stopped guessing. */
  async function nextGuess() {
    const made = await guesses(page).evaluateAll((rows) => rows.map((row) => row.ariaLabel));
    const last = made.at(-1)?.split(':')[0];
    await expect(status(page)).toHaveText(
      new RegExp(`Is it (?!${last})\\d+\\?|I got it|cannot all be true`),
    );
    return /Is it (\d+)/.exec(await status(page).innerText())?.[1];
  }

  async function answer(counts: Record<string, number>) {
    for (const [question, count] of Object.entries(counts))
      await radio(choice(page, question), String(count)).check();
    await button(page, /^Answer/).click();
  }

  await test.step('true answers lead it to the number', async () => {
    await playTogether(page, "I'll guess yours");
    for (let number = await nextGuess(); number; number = await nextGuess()) {
      const { right, inPlace } = scoreOf('4071', number);
      await answer({ 'are right': right, 'in place': inPlace });
    }
    await expect(status(page)).toHaveText(/^I got it in [1-8] guess(es)?! Your number is 4071\.$/);
    await expect(button(page, 'New game')).toBeFocused();
  });

  await goHome(page);
  await openGame(page, 'Pico Fermi Bagels');
  await playTogether(page, "I'll guess yours");
  const opening = (await nextGuess()) ?? '';

  await test.step('an answer that no number could give is refused', async () => {
    await answer({ Fermi: 2, Pico: 1 });
    await expect(alert(page)).toContainText('No number could give that answer');
    await expectRows(page, []);
  });

  await test.step('an answer can be undone', async () => {
    await radio(choice(page, 'Pico'), '0').check();
    await radio(choice(page, 'Fermi'), '0').check();
    for (const key of ['ArrowRight', 'Enter']) await page.keyboard.press(key);
    await expectRows(page, [`${opening}: Fermi`]);
    await nextGuess();
    await button(page, 'Undo answer').click();
    await expectRows(page, []);
    await expect(status(page)).toContainText(`Is it ${opening}?`);
  });

  await test.step('after one wrong answer it asks for the number, and shows the slip', async () => {
    const secret = [...opening].reverse().join('');
    await answer({ Fermi: 0, Pico: 0 });
    for (let number = await nextGuess(); number; number = await nextGuess()) {
      const { right, inPlace } = scoreOf(secret, number);
      await answer({ Fermi: inPlace, Pico: right - inPlace });
    }
    await expect(status(page)).toContainText('those answers cannot all be true');
    await expect(page.getByRole('textbox', { name: 'Your number' })).toBeFocused();
    await page.keyboard.type(`${secret}\n`);
    await expect(status(page)).toHaveText(
      `Easily done! Your number is ${secret}. Guess 1 should have got “Fermi Pico Pico”.`,
    );
    await expect(litRows(page)).toHaveAccessibleName(`${opening}: Bagels`);
  });

  await test.step('"Let me guess" hands the board back', async () => {
    await button(page, 'Let me guess').click();
    await expect(entry(page)).toBeFocused();
  });
});
