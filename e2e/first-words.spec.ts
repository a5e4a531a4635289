import type { Page } from '@playwright/test';
import { expect, test } from './support/app';
import { button, card, closeDialog, dialog, items, radio, title } from './support/play';
import { useSampleFamily } from './support/stored';
import { keyboard } from './support/words';

const keys = (page: Page) => keyboard(page).getByRole('button');

test('a child who cannot read wins stickers by pointer alone, and finds them tomorrow', async ({
  app,
}) => {
  let page = await app.start();
  await card(page, "Children's Hangman").click();
  await button(page, 'First Words').click();
  await expect(keys(page)).toHaveCount(8);
  await expect(page.getByRole('main')).not.toContainText(/%|miss/i);

  for (let words = 0; words < 5; words++) {
    await expect(keys(page)).toHaveCount(8);
    // Along the keys from the left, as a five-year-old does.
    for (let left = 7; await keyboard(page).isVisible(); left--) {
      await keys(page).first().click();
      await expect.poll(async () => [left, 0].includes(await keys(page).count())).toBe(true);
    }
    await button(page, 'Next word').click();
  }
  await expect(items(page, 'Stickers from this round')).toHaveText([
    'cat',
    'dog',
    'sun',
    'pig',
    'bus',
  ]);

  await app.settle();
  page = await app.restart();
  await button(page, 'Progress').click();
  await expect(dialog(page, 'Progress')).toContainText('5 stickers');
  await button(page, 'Sticker album').click();
  await radio(page, 'Farm and Pets').check();
  await expect(items(page, 'Farm and Pets').filter({ hasNotText: 'Still to find' })).toHaveText([
    'cat',
    'dog',
    'pig',
  ]);
});

test('an Early reader’s card opens First Words, and old wins are in the album', async ({ app }) => {
  useSampleFamily(app);
  const page = await app.start('--game', 'children');
  await page.keyboard.press('c');
  await expect(keyboard(page)).toBeVisible();
  await page.keyboard.type('lphant');
  await expect(page.getByText('New sticker!')).toBeVisible();
  await page.keyboard.press('F3');
  await button(page, 'Players').click();
  await button(page, 'Edit Mia').click();
  await radio(page, 'Early reader').check();
  await button(page, 'Save').click();
  await expect(page.getByRole('dialog')).toHaveCount(1);
  await closeDialog(page);
  await card(page, "Children's Hangman").click();
  await expect(title(page)).toHaveText('First Words');
  await button(page, 'Sticker album').click();
  await expect(items(page, 'Wild Animals').filter({ hasText: 'elephant' })).toBeVisible();
});
