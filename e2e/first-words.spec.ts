import type { Locator, Page } from '@playwright/test';
import { expect, test } from './support/app';
import { button, card, dialog, goHome, items, radio, status, title } from './support/play';
import { useSampleFamily } from './support/stored';
import { keyboard } from './support/words';
import { makeEarlyReader } from './support/youngest';

const keys = (page: Page) => keyboard(page).getByRole('button');
const farm = (page: Page) => page.getByRole('group', { name: 'On the farm' });

async function drag(sticker: Locator, x: number, y: number) {
  const { mouse } = sticker.page();
  await sticker.hover();
  await mouse.down();
  await mouse.move(x, y, { steps: 3 });
  await mouse.up();
}

test('a child who cannot read wins stickers by pointer alone, and plays with them tomorrow', async ({
  app,
}) => {
  let page = await app.start();
  await card(page, "Children's Hangman").click();
  await button(page, 'First Words').click();
  await expect(keys(page)).toHaveCount(8);
  await expect(page.getByRole('main')).not.toContainText(/%|miss/i);

  // Along the keys from the left, as a five-year-old does.
  for (let left = 7; await keyboard(page).isVisible(); left--) {
    await keys(page).first().click();
    await expect.poll(async () => [left, 0].includes(await keys(page).count())).toBe(true);
  }
  await button(page, 'Next word').click();
  for (const word of ['dog', 'sun', 'pig', 'bus']) {
    for (const letter of word) await button(keyboard(page), letter).click();
    await button(page, 'Next word').click();
  }
  await expect(items(page, 'Stickers from this round')).toHaveText(['dog', 'sun', 'pig', 'bus']);
  await expect(items(page, 'Words that will come back')).toHaveText(['cat']);

  await button(page, 'Sticker album').last().click();
  await radio(page, 'On the farm').check();
  const tray = page.getByRole('group', { name: 'Stickers to put in' });
  const { x, y, width, height } = await farm(page).boundingBox();
  await drag(button(tray, 'dog'), x + width * 0.2, y + height * 0.3);
  for (const word of ['pig', 'bus']) await button(tray, word).click();
  await drag(button(farm(page), 'pig'), x + width * 0.8, y + height * 0.7);
  await drag(button(farm(page), 'bus'), x + width / 2, y - 10);
  expect((await app.saves())['first-words'].scenes).toMatchObject([
    { picture: '🐶', x: 20, y: 30 },
    { picture: '🐷', x: 80, y: 70 },
  ]);

  page = await app.restart();
  await button(page, 'Progress').click();
  await expect(dialog(page, 'Progress')).toContainText('4 stickers');
  await button(page, 'Sticker album').click();
  await radio(page, 'Farm and Pets').check();
  await expect(items(page, 'Farm and Pets').filter({ hasNotText: 'Still to find' })).toHaveText([
    'dog',
    'pig',
  ]);
  await radio(page, 'On the farm').check();
  await button(farm(page), 'dog').click();
  await expect(farm(page)).toHaveText('dog');
});

test('an Early reader’s card opens First Words, and old wins are in the album', async ({ app }) => {
  useSampleFamily(app);
  const page = await app.start('--game', 'children');
  await page.keyboard.press('c');
  await expect(keyboard(page)).toBeVisible();
  await page.keyboard.type('lphant');
  await expect(page.getByText('New sticker!')).toBeVisible();
  await page.keyboard.press('F3');
  await makeEarlyReader(page, 'Mia');
  await card(page, 'First Words').click();
  await expect(title(page)).toHaveText('First Words');
  await button(page, 'Sticker album').click();
  await expect(items(page, 'Wild Animals').filter({ hasText: 'elephant' })).toBeVisible();
});

test('with no text to read, an Early reader gets to a sticker and an opened safe by mouse', async ({
  app,
}) => {
  const page = await app.start('--player', 'Kit');
  await makeEarlyReader(page, 'Kit');
  const pictureCards = page.getByRole('menu', { name: 'Games' }).getByRole('menuitem');

  await pictureCards.first().click();
  await expect(keys(page)).toHaveCount(8);
  // Each key is found by matching the letter that stands under the picture.
  for (const letter of await page.locator('.unfound').allInnerTexts())
    await keys(page).filter({ hasText: letter }).click();
  await goHome(page);

  await pictureCards.nth(1).click();
  for (let animals = 0; animals < 2; animals++) await page.locator('button:has(.hand)').click();
  await expect(status(page)).toHaveText('The safe is open!');
  await goHome(page);

  await pictureCards.last().click();
  await expect(button(dialog(page, 'Sticker album'), 'cat')).toBeVisible();
});
