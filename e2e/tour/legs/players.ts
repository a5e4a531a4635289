import { expect, type Guesswork } from '../../support/app';
import { button, dialog } from '../../support/play';
import { LONG_NAME } from '../household';
import type { Stop } from '../stops';

export default async function (app: Guesswork, stop: Stop) {
  const { page } = app;
  await button(page, 'Add your name').click();
  await page.getByRole('textbox').fill('Mia');
  await page.keyboard.press('Enter');
  await button(page, 'Players').click();
  for (const name of ['Grandpa', LONG_NAME]) {
    await button(page, 'Add a player').click();
    await page.getByRole('textbox').fill(name);
    if (name === LONG_NAME) {
      await button(page, 'On-screen keys').click();
      await stop('name');
      await page.getByRole('textbox').focus();
    }
    await page.keyboard.press('Enter');
    await expect(button(page, `Edit ${name}`)).toBeVisible();
  }
  await button(page, 'Remove Grandpa').click();
  await button(dialog(page, 'Remove Grandpa?'), 'Remove').click();
  await expect(button(page, 'Bring back Grandpa')).toBeVisible();
  await stop('players');
  await button(page, 'Bring back Grandpa').click();
  for (const [name, opener, title] of [
    ['edit-player', 'Edit Mia', 'Name, level and picture'],
    ['remove-player', `Remove ${LONG_NAME}`, `Remove ${LONG_NAME}?`],
  ]) {
    await button(page, opener).click();
    await expect(dialog(page, title)).toBeVisible();
    await stop(name);
    await page.keyboard.press('Escape');
  }
}
