import type { Page } from '@playwright/test';
import { expect, test } from './support/app';
import { button, card, dialog, entry, keyBar, openGame, takeClock, title } from './support/play';
import { menu, menuChoice } from './support/words';

const down = (page: Page) => page.locator('[data-down]');

/** No frame comes until the test lets one, so a button stays down for as long as it is looked at. */
async function holdFrames(page: Page) {
  await takeClock(page);
  await page.clock.pauseAt(Date.now() + 60_000);
}

test('a key puts its button down first, and acts without being let go', async ({ app }) => {
  const page = await app.start('--player', 'Ann');
  const help = dialog(page, 'Help');
  const secret = page.getByLabel('Secret word');
  const games = page.getByRole('list', { name: 'Games' });
  const keyboard = page.getByRole('group', { name: 'Keyboard' });
  await expect(games).toBeVisible();
  await holdFrames(page);

  for (const [key, pressed, opened] of [
    ['3', card(page, 'Hangman'), menu(page)],
    ['Enter', menuChoice(page, 'A'), keyboard],
    ['Escape', button(page, 'Pause'), menu(page)],
    ['c', menuChoice(page, 'C'), keyboard],
    ['F1', button(keyBar(page), /Help$/), help],
    ['Escape', button(help, 'Close'), page.locator('body:not(:has(dialog))')],
    ['F1', button(keyBar(page), /Help$/), help],
    ['F3', button(help, 'Close'), page.locator('body:not(:has(dialog))')],
    ['F3', button(keyBar(page), /Home$/), games],
    ['5', card(page, 'Party Hangman'), button(page, 'Start the match')],
    ['Enter', button(page, 'Start the match'), secret],
  ] as const) {
    await test.step(key, async () => {
      const look = () => pressed.evaluate((element) => getComputedStyle(element).boxShadow);
      const atRest = await look();
      await page.keyboard.down(key);
      await expect(pressed.and(down(page))).toBeVisible();
      expect(await look()).not.toBe(atRest);
      await expect(opened).toBeHidden();

      await page.clock.runFor(200);
      await expect(opened).toBeVisible();
      await expect(down(page)).toHaveCount(0);
      await page.keyboard.up(key);
    });
  }
});

test('nothing overtakes a button that is down, and it acts once', async ({ app }) => {
  const page = await app.start();
  await expect(title(page)).toHaveText('Guesswork');
  await holdFrames(page);

  await test.step('a key that rolls over it lands in the new panel', async () => {
    await page.keyboard.down('1');
    await page.keyboard.down('7');
    await expect(entry(page)).toHaveValue('7');
    await page.keyboard.up('1');
    await page.keyboard.up('7');
  });

  await test.step('letting go is enough, with no frame at all', async () => {
    await page.keyboard.press('F1');
    await expect(dialog(page, 'Help')).toBeVisible();
  });

  await test.step('the mouse waits its turn, and F3 closes the help and no more', async () => {
    await page.keyboard.down('F3');
    await page.mouse.click(1, 1);
    await expect(dialog(page, 'Help')).toBeHidden();
    await page.clock.runFor(200);
    await page.keyboard.up('F3');
    await expect(entry(page)).toHaveValue('7');
  });
});

test('a choice that is not on offer stays up', async ({ app }) => {
  const page = await app.start();
  await openGame(page, 'Hangman');
  await holdFrames(page);

  await page.keyboard.press('c');
  await page.keyboard.down('g');
  await expect(down(page)).toHaveText([/Help\/Information/]);
});
