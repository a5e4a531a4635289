// @vitest-environment happy-dom
import { screen, waitFor, within } from '@testing-library/svelte';
import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { TestFolder } from '../../../electron/data/test-folder';
import { addList } from '../../../electron/lists/test-home';
import { wholeList } from '../../../shared/words/types';
import { button, click, fill, news, openApp, press, textOf } from '../../shell/test-app';

async function withWords(text) {
  const opened = await openApp({ player: 'Mia', game: 'spelling' });
  const give = async (name, words) =>
    opened.app.household.play('spelling', {
      type: 'chooseWords',
      choice: wholeList(await addList(opened.data.lists, name, words)),
    });
  await give('Week', text);
  await screen.findByRole('table');
  return { ...opened, give };
}

async function answer(...words) {
  for (const word of words) {
    await fill('Your spelling', word);
    await click('Next');
  }
}

const shown = () => document.querySelector('main').textContent;
const says = (text) => waitFor(() => expect(news()).toMatch(text));

it('asks once whether capitals count, and starts no round until it is told', async () => {
  await withWords('January\nMarch');
  await screen.findByRole('dialog', { name: 'Do the capitals count?' });
  await click('Close', /^Today/, /^Capitals count/);
  await waitFor(() => expect(screen.queryByRole('dialog')).toBeNull());
  await click('For grown-ups', 'Take a test');
  await answer('january', 'March');
  await says(/1 of 2 right/);
});

it('asks whether a changed word is a correction, and marks only that one again', async () => {
  await withWords('wos\nwould\ncat');
  await click('For grown-ups', 'Take a test');
  await answer('was', 'would', 'cat');
  await waitFor(async () =>
    expect((await button('Done')).getAttribute('aria-disabled')).toBeNull(),
  );
  await click('Done');
  await screen.findByRole('table');
  await click('For grown-ups', 'Edit');
  await fill('Words', 'was\ncould\ncat');
  await click('Save', /^A correction/, /^A new word/);
  await says(/3 of 3 right\. 1 of its words is not on this list now\./);
  expect(textOf('table')).toMatch(/wasLearningRightcouldNewcatLearningRight/);
});

it('keeps the words of a paused test out of the list editor, a copy and an export', async () => {
  const { app } = await withWords('night\nzebra');
  const list = { id: app.wordsFor('spelling').listId, size: 2 };
  expect((await app.lists.textToEdit(list)).value).toContain('zebra');
  await click('For grown-ups', 'Take a test');
  await answer('night');
  const refusal = { problem: { id: 'lists.testFirst' } };
  expect(await app.lists.textToEdit(list)).toMatchObject(refusal);
  expect(await app.lists.copy(list.id)).toMatchObject(refusal);
  expect(await app.lists.export(list.id)).toMatchObject(refusal);
});

it('says who was given a list, as no warning, until the screen changes', async () => {
  const { app } = await openApp({ player: 'Ben', game: 'spelling' });
  await app.household.add('Mia');
  await fill("This week's words", 'night\nzebra');
  await click('Ben', 'Mia', 'Use these words');
  const given = await screen.findByText(/is now the spelling list of Ben/);
  expect(given.closest('aside')).toBeNull();
  app.navigation.show('home');
  await waitFor(() => expect(screen.queryByText(/is now the spelling list/)).toBeNull());
});

it('seals a paused test, even against new words, until it is given up', async () => {
  const { give } = await withWords('night: The knight rode all night.\nknight\nzebra');
  await click('For grown-ups', 'Take a test');
  await says('Number 1. Which word is it? Write it.');
  expect(textOf('note')).toBe('The ••• rode all _____.');
  await answer('nite');
  await press('Escape');
  await give('Next', 'owl');
  await screen.findByText('New words are waiting for after the test.');
  expect(shown()).not.toMatch(/night|nite|zebra|owl/);
  await click('Finish the test');
  await answer('knight');
  await says('Number 3. Ask a grown-up to read it aloud from the printed list.');
  await press('Escape');
  await click('Give up the test');
  (await screen.findAllByRole('button', { name: 'Give up the test' })).at(-1).click();
  await waitFor(() => expect(textOf('table')).toMatch(/owlNew/));
});

it('names the week of a term’s list, and moves on with one click', async () => {
  await withWords('[Week 1]\nzoo\nant\n[Week 2]\nowl');
  await click('Only Week 1');
  await screen.findByRole('heading', { name: 'Week: Week 1' });
  expect(textOf('rowheader')).toBe('zoo ant');
  await click('Next: Week 2');
  await waitFor(() => expect(textOf('rowheader')).toBe('owl'));
});

it.each([
  ['en-US', 'COURSE.en-US.LST', /short a sound/],
  ['pl', 'CHANGMAN.pl.LST', /: 1/],
])('offers a course of ten words a list in %s', async (locale, file, text) => {
  const folder = new TestFolder();
  copyFileSync(join('resources/lists', file), folder.outside(join('built-in', file)));
  const { app } = await openApp({ player: 'Mia', game: 'spelling', locale }, folder);
  await click(app.t('builtIn.course'));
  await screen.findByText(/ · /);
  (await screen.findAllByRole('button', { name: app.t('spelling.useWords') })).at(-1).click();
  expect(await screen.findAllByRole('rowheader')).toHaveLength(10);
  expect(shown()).toMatch(text);
});

it('saves a week for another family, where it lands in Spelling and asks whom it is for', async () => {
  const { data, folder, app } = await withWords('[One]\nZoo: The ___ is shut.\nAnt\n[Two]\nOwl');
  await click(/^Capitals do not count/);
  await waitFor(() => expect(screen.queryByRole('dialog')).toBeNull());
  const { listId } = app.household.saveOf('spelling').choice;
  await data.lists.editor.setLanguage(listId, 'nl');
  await data.lists.library.handOut(
    { ...wholeList(listId), categories: ['One'] },
    'Class 2: One',
    folder.outside('sent.txt'),
  );

  const there = await openApp({ player: 'Leo', game: 'hangman' });
  await there.app.listImport.open({
    from: 'drop',
    name: 'sent.txt',
    bytes: new Uint8Array(readFileSync(folder.outside('sent.txt'))),
  });
  const question = await screen.findByRole('dialog', { name: 'Class 2: One' });
  within(question).getByRole('button', { name: 'Use these words' }).click();
  await waitFor(() => expect(textOf('rowheader')).toBe('Zoo Ant'));
  expect(there.app.household.saveOf('hangman').choice).toBeNull();
  expect(
    (await there.app.ask('chosenWords', there.app.household.saveOf('spelling').choice)).value,
  ).toMatchObject({
    alphabet: { language: 'nl' },
    capitals: 'ignored',
    entries: [{ clue: 'The ___ is shut.' }, {}],
  });
});

it('opens on the week’s words after a form for a second list was left', async () => {
  await withWords('because');
  await click('For grown-ups', 'Add a second list');
  expect(screen.queryByRole('table')).toBeNull();
  await press('F3');
  await click(/^Spelling/);
  expect((await screen.findByRole('table')).textContent).toContain('because');
});
