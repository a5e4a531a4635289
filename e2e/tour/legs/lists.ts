import { expect, type Guesswork } from '../../support/app';
import { button, dialog } from '../../support/play';
import { addFamily, openList } from '../household';
import type { Stop } from '../stops';

export default async function (app: Guesswork, stop: Stop) {
  const { page } = app;
  await addFamily(app);
  await button(page, 'Word lists').click();
  for (const name of ['Sayings', 'Zoo'] as const) {
    await openList(app, name);
    await button(page, 'Use this list').click();
    await expect(page.getByRole('radio', { name })).toBeChecked();
  }
  await stop('word-lists');
  await button(page, 'Edit').click();
  await expect(dialog(page, 'Edit list')).toBeVisible();
  await stop('edit-list');
  await page.keyboard.press('Escape');
  await button(page, 'New list').click();
  await page
    .getByRole('textbox', { name: /words$/ })
    .fill('Dear parents,\n\nThis week:\nowl, fox, badger\n\nThank you.');
  await stop('new-list');
  await button(page, 'Add').click();
  await button(page, 'Advanced').click();
  await stop('list-preview-email');
  await page.keyboard.press('Escape');
  await page
    .getByRole('textbox', { name: /words$/ })
    .fill('1. кіт ~ч\n2. сова ~ч\n3. колір/барва\n4. іти ~д');
  await button(page, 'Add').click();
  await page.getByLabel(/^Word on line 1/).fill('кіт');
  await page.keyboard.press('Enter');
  await expect(button(page, /others like it/)).toBeVisible();
  await stop('list-preview-offer');
  await button(page, 'Use this list').click();
  await expect(dialog(page, 'Which language')).toBeVisible();
  await stop('list-language');
}
