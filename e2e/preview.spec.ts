import type { Page } from '@playwright/test';
import { join } from 'node:path';
import { ROOT } from '../scripts/setup/commands.mjs';
import { expect, test, type Guesswork } from './support/app';
import { alert, button, checkbox, closeDialog, dialog, radio } from './support/play';

const SAMPLES = join(ROOT, 'electron/lists/samples');
const EMAIL = `Dear parents,

Here are this week's words. The test is on Friday.

because, diferent, February, ice cream

Challenge words:
knight
island

Kind regards,
Mrs Lee`;

const preview = (page: Page) => dialog(page, 'Is this right?');
const wordsField = (page: Page) => page.getByRole('textbox', { name: /words$/i });
const column = (page: Page, name: string) => preview(page).getByRole('group', { name });

async function openSample(app: Guesswork, name: string) {
  await app.chooseFile(join(SAMPLES, name));
  await button(app.page, 'Open word list…').click();
  await expect(preview(app.page)).toBeVisible();
}

/** Keeps the list, and gives its lines as the editor has them. */
async function keep(page: Page, ...answers: RegExp[]) {
  for (const name of ['Use this list', ...answers]) await button(page, name).click();
  await expect(page.getByRole('dialog')).toHaveCount(1);
  await button(page, 'Edit').click();
  const text = await wordsField(page).inputValue();
  await closeDialog(page);
  return text.trim().split('\n');
}

async function paste(app: Guesswork, text: string) {
  await app.inMain(({ clipboard }, pasted) => clipboard.writeText(pasted), text);
  await expect(wordsField(app.page)).toBeFocused();
  await app.page.keyboard.press('ControlOrMeta+v');
}

test('what school sends becomes the right words in a few corrections', async ({ app }) => {
  const page = await app.start();
  await button(page, 'Word lists').click();

  await test.step('an email, with a typo mended and a section left out', async () => {
    await button(page, 'New list').click();
    await paste(app, EMAIL);
    await button(page, 'Add').click();
    await expect(preview(page)).toContainText('6 words are checked');
    await expect(checkbox(page, 'Dear parents,')).not.toBeChecked();
    await button(page, 'Advanced').click();
    await expect(page.getByLabel('Separator')).toBeVisible();
    await expect(page.getByLabel('Encoding')).toHaveCount(0);
    await page.getByLabel('Word on line 5').nth(1).fill('different');
    await button(page, 'Uncheck this section').click();
    expect(await keep(page)).toEqual(['because', 'different', 'February', 'ice cream']);
  });

  await test.step('a Word table, by keyboard alone', async () => {
    await openSample(app, 'libreoffice/table.docx');

    await checkbox(page, 'lantern').focus();
    for (const key of ['ArrowDown', 'Space', 'ArrowDown', 'Tab', 'End', 's', 'Enter'])
      await page.keyboard.press(key);
    await expect(preview(page)).toContainText('3 words are checked');
    expect(await keep(page)).toEqual([
      'lantern: A lamp to carry',
      'rain clouds: It brings showers',
      'pebble: A small smooth stone',
    ]);
  });

  await test.step('a sheet in two languages, kept the wrong way round and opened again', async () => {
    await openSample(app, 'libreoffice/two-languages.xlsx');
    expect((await keep(page))[0]).toBe('dog: chien');
    await openSample(app, 'libreoffice/two-languages.xlsx');
    await button(column(page, 'Français'), 'Words').click();
    expect(await keep(page, /^French$/, /^Replace it/)).toEqual([
      'chien: dog',
      'élève: pupil',
      'arc-en-ciel: rainbow',
      'fenêtre: window',
    ]);
    await expect(page.getByRole('radio', { name: /^two-languages/ })).toHaveCount(1);
  });

  await test.step('every kind of document is read by the built app', async () => {
    for (const kind of ['pdf', 'odt', 'rtf', 'html']) {
      await openSample(app, `libreoffice/letter.${kind}`);
      await expect(preview(page)).toContainText('6 words are checked');
      await closeDialog(page);
    }
    await openSample(app, 'yaml-word-objects.yaml');
    await expect(preview(page)).toContainText('5 words are checked');
    await closeDialog(page);
  });

  await test.step('a large paste goes straight to the reader', async () => {
    await button(page, 'New list').click();
    await paste(app, Array.from({ length: 100_000 }, (_, n) => `w${n}: A clue`).join('\n'));
    await expect(preview(page)).toContainText('100,000 words are checked');
    await checkbox(page, 'w1').first().uncheck();
    await expect(preview(page)).toContainText('99,999 words are checked');
    await closeDialog(page);
    await expect(wordsField(page)).toHaveValue('');
  });
});

test('typed words and a deleted list are still there tomorrow', async ({ app }) => {
  let page = await app.start();
  const newList = async () => {
    await button(page, 'Word lists').click();
    await button(page, 'New list').click();
  };
  await newList();
  await wordsField(page).fill('owl: It hoots\nrobin');
  await page.getByLabel('List name').fill('');
  await button(page, 'Add').click();
  await expect(alert(page)).toHaveText('Give the list a name.');
  await page.getByLabel('List name').fill('Birds');
  await button(page, 'Add').click();
  await button(preview(page), 'Cancel').click();
  await expect(wordsField(page)).toHaveValue('owl: It hoots\nrobin');

  await app.settle();
  page = await app.restart();
  await newList();
  await expect(wordsField(page)).toHaveValue('owl: It hoots\nrobin');
  await button(page, 'Add').click();
  await button(page, 'Use this list').click();
  await expect(radio(page, 'Birds')).toBeChecked();
  await button(page, 'Edit').click();
  await wordsField(page).fill('owl\nrobin\nwren');
  await page.keyboard.press('F3');
  await button(page, 'Delete').click();
  await expect(radio(page, 'Birds')).toBeHidden();

  page = await app.restart();
  await newList();
  await expect(wordsField(page)).toHaveValue('');
  await closeDialog(page);
  await button(page, 'Deleted lists').click();
  await button(page, 'Bring back Birds').click();
  await expect(radio(page, 'Birds')).toBeChecked();
  await button(page, 'Edit').click();
  await expect(wordsField(page)).toHaveValue('owl\nrobin\nwren');
  await button(page, 'Start again').click();
  await button(dialog(page, 'Start again?'), 'Start again').click();
  await expect(wordsField(page)).toHaveValue('owl: It hoots\nrobin\n');
});
