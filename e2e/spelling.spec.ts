import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { extractText, getDocumentProxy } from 'unpdf';
import { expect, test, type Guesswork } from './support/app';
import {
  button,
  closeDialog,
  dialog,
  goHome,
  items,
  radio,
  status,
  tableRows,
} from './support/play';
import { everythingReadable } from './support/readable';
import { cover, practise, spellingEntry, write } from './support/spelling';

const EMAIL =
  'Dear parents,\n\nThe test is on Friday.\n\nbeleive, February, island\n\nKind regards,\nMrs Lee';

const standings = (page: Page) => tableRows(page, "This week's words");

/** Starts the app on a day in March 2030, which begins on a Friday. */
async function onDay(app: Guesswork, day: number, player: string) {
  await app.settle();
  const page = await app.restart('--player', player, '--game', 'spelling');
  await page.clock.setSystemTime(new Date(2030, 2, day, 17));
  return page;
}

test('two children live through a week of spellings', async ({ app }) => {
  let page = await app.start('--player', 'Leo');

  await test.step('Monday: the email comes in for both, and Mia practises', async () => {
    page = await onDay(app, 4, 'Mia');
    await page.getByRole('textbox', { name: "This week's words" }).fill(EMAIL);
    await button(page, 'Leo').click();
    await button(page, 'Use these words').click();
    await button(page, 'Use this list').click();
    await expect(standings(page)).toHaveText([/beleive\s*New/, /February\s*New/, /island\s*New/]);
    await practise(page, { beleive: 'believe', February: 'Febuary' });
    await expect(status(page)).toContainText('1 of 3 right the first time');
  });

  await test.step('Tuesday: the typo is corrected, and Leo has the corrected word', async () => {
    page = await onDay(app, 5, 'Leo');
    await button(page, 'Edit').click();
    await page.getByRole('textbox', { name: 'Words' }).fill('believe\nFebruary\nisland');
    await button(page, 'Save').click();
    await expect(standings(page)).toHaveText([/believe\s*New/, /February/, /island/]);
    await practise(page, { island: 'iland' });
  });

  await test.step('Thursday: Mia practises again, and her page has what she really wrote', async () => {
    page = await onDay(app, 7, 'Mia');
    await practise(page);
    await button(page, 'Done').click();
    await expect(standings(page)).toHaveText([
      /believe\s*Learning\s*beleive/,
      /February\s*Learning\s*Febuary/,
      /island\s*Learned\s*$/,
    ]);
  });

  await test.step('Friday: a test shows no word and no mark until its end, and outlasts a restart', async () => {
    page = await onDay(app, 8, 'Mia');
    await button(page, 'Take a test').click();
    await expect(status(page)).toContainText('Number 1');
    expect(await everythingReadable(app)).not.toMatch(/BELIEVE|FEBRUARY|ISLAND/);
    await write(page, 'believe');
    await expect(status(page)).toContainText('Number 2');
    page = await onDay(app, 8, 'Mia');
    await button(page, 'Finish the test').click();
    await write(page, 'february');
    await write(page, 'Island');
    await expect(status(page)).toContainText('You got 2 of 3 right');
    await expect(items(page, 'Results')).toHaveText([
      /believe\s*Right/,
      /You wrote “february”\s*Not yet/,
      /island\s*Right/,
    ]);
    await button(page, 'Done').click();
    await expect(standings(page)).toHaveText([
      /Learned.*Right/s,
      /Learning\s*february\s*Febuary\s*Not yet/,
      /Learned.*Right/s,
    ]);
  });

  await test.step('Progress has each child’s own page', async () => {
    await goHome(page);
    await button(page, 'Progress').click();
    await expect(dialog(page, 'Progress')).toContainText('2 of 3 right');
    await radio(dialog(page, 'Progress'), 'Leo').check();
    await expect(standings(page)).toHaveText([/Learning/, /Learning/, /Learning\s*iland/]);
  });
});

test('a covered word gets no help, and its sheets print as text', async ({ app }) => {
  const list = app.file('Week.txt', 'Straße: Die Straße ist lang\n<b>x</b>\nёжик\nשלום');
  const page = await app.start('--game', 'spelling', list);
  await button(page, 'Use this list').click();
  await button(page, 'German').click();

  await test.step('each sheet fits its paper', async () => {
    await button(page, 'Print').click();
    for (const [sheet, paper, width, hasWords] of [
      ['Look, cover, write, check', 'A4', 596, true],
      ['Spelling test', 'Letter', 612, false],
      ['List to read out', 'Letter', 612, true],
    ] as const) {
      const path = join(app.folder, `${sheet}.pdf`);
      await app.chooseFile(path);
      await radio(page, sheet).check();
      await radio(page, paper).check();
      await button(page, 'Save as PDF…').click();
      await expect(dialog(page, 'Print')).toContainText(`Saved as ${sheet}.pdf`);
      const pdf = await getDocumentProxy(new Uint8Array(readFileSync(path)));
      const { text } = await extractText(pdf, { mergePages: true });
      expect([pdf.numPages, Math.ceil((await pdf.getPage(1)).view[2])]).toEqual([1, width]);
      expect(['Straße', '<b>x</b>', 'ёжик'].map((word) => text.includes(word))).toEqual(
        Array(3).fill(hasWords),
      );
      expect(text).not.toContain('Practice');
    }
    await closeDialog(page);
  });

  await button(page, 'Practice').click();
  for (let word = await cover(page); word !== 'Straße'; word = await cover(page)) {
    await spellingEntry(page).fill(word);
    await button(page, 'Check').click();
    await button(page, 'Next word').click();
  }

  await test.step('it is nowhere to be read, even in its clue, and cannot be pasted', async () => {
    await expect(page.getByRole('note', { name: 'Clue' })).toHaveText('Die _____ ist lang');
    expect(await everythingReadable(app)).not.toContain('STRASSE');
    await app.inMain(({ clipboard }) => clipboard.writeText('Straße'));
    await page.keyboard.press('ControlOrMeta+v');
    await expect(spellingEntry(page)).toHaveJSProperty('spellcheck', false);
  });

  await test.step('it can be written by mouse', async () => {
    for (const key of ['Capital letter', ...'Strß', 'e', 'Check']) await button(page, key).click();
    await expect(status(page)).toContainText('Not yet. It needs “a”.');
  });
});
