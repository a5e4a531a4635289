import type { Page } from '@playwright/test';
import { expect, test } from './support/app';
import { button, entry, guess, guesses, status } from './support/play';
import { secretOfSafe } from './support/safes';

const board = (page: Page) => page.getByRole('region', { name: 'Board' });

test('a child climbs from the guided safe to the next level, and finds the stars the next day', async ({
  app,
}) => {
  let page = await app.start();
  await page.keyboard.press('7');
  await button(page, /^Level 1:/).click();

  await test.step('the guide leads to the number, and the keypad opens the safe', async () => {
    const hint = board(page).getByText(/ So |every digit\. Now/);
    for (let said = await hint.innerText(); said.includes(' So '); said = await hint.innerText()) {
      await button(page, 'Next').click();
      await expect(hint).not.toHaveText(said);
    }
    const worked = (await page.locator('.keeper').innerText()).replace(/\D/g, '');
    for (const digit of worked) await button(page, digit).click();
    await button(page, 'Open').click();
    await expect(status(page)).toHaveText(`It opens with ${worked}! 3 stars.`);
  });

  await test.step('a wrong try lights the row that rules it out, and costs a star', async () => {
    await button(page, 'Next safe').click();
    const secret = await secretOfSafe(app, 1);
    await guess(page, [...secret].reverse().join(''));
    await expect(board(page)).toContainText(/It cannot be \d\d: guess \d would then have got/);
    await expect(guesses(page).and(page.locator('.lit'))).toHaveCount(1);
    await app.settle();
    page = await app.restart('--game', 'safes');
    await button(page, /^Level 1: 1 safe opened, 3 stars/).click();
    await expect(entry(page)).toBeFocused();
    await guess(page, secret);
    await expect(status(page)).toContainText('2 stars');
  });

  await test.step('the fifth safe unlocks level 2', async () => {
    for (let safe = 3; safe <= 5; safe++) {
      await button(page, 'Next safe').click();
      await guess(page, await secretOfSafe(app, 1));
    }
    await expect(status(page)).toContainText('You win this level’s sticker! Level 2 is unlocked!');
    await page.keyboard.press('Escape');
    await expect(button(page, 'Level 1: 5 safes opened, 14 stars')).toBeVisible();
    await expect(button(page, /^Level 2:/)).toBeFocused();
  });
});
