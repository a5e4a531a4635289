// @vitest-environment happy-dom
import { fireEvent, screen, waitFor, within } from '@testing-library/svelte';
import { writeFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { NOW, TestFolder } from '../../electron/data/test-folder';
import { valueOf } from '../../shared/testing';
import { idOf, wholeList } from '../../shared/words/types';
import { button, click, fill, LIST_FILE, openApp, press, textOf } from '../shell/test-app';
import { clickIn, dialog, expectLists, expectPlaying, manyWords, openFile } from './test-lists';

const WEEK = 'night\nwos\nlight\nsight';
const MENDED = 'night\nwas\nlight\nsight';

/** Mia has this week's words in Hangman, and has missed one of them. */
async function withMiasList() {
  const opened = await openApp({ player: 'Mia', game: 'hangman' });
  await openFile(opened, WEEK);
  await expectPlaying(opened, 'hangman', 'Spellings');
  const { app, data } = opened;
  const choice = wholeList(app.wordsFor('hangman').listId);
  const words = async () => valueOf(await data.lists.playing.words(choice));
  const { entries, alphabet, list } = await words();
  const toPractise = { entry: entries[1], alphabet, list };
  const missed = { kind: 'word', game: 'hangman', id: 'missed', word: 'WOS', toPractise };
  const how = { list, outcome: 'lost', misses: 11, helped: false };
  data.family.saveGames(app.household.player.id, {}, [{ ...missed, ...how }], NOW);
  const ids = async () => (await words()).entries.map(idOf);
  return { ...opened, ids };
}

describe('a file with the name of a list that is there', () => {
  it('needs no question for the very same words', async () => {
    const opened = await withMiasList();
    await opened.app.household.add('Leo');
    await openFile(opened, `${WEEK}\n`);
    await expectPlaying(opened, 'hangman', 'Spellings');
    await expectLists(opened, { Spellings: WEEK });
  });

  it('is a new list if its words are others', async () => {
    const opened = await withMiasList();
    await openFile(opened, 'cat\ndog');
    await expectLists(opened, { Spellings: WEEK, 'Spellings (2)': 'cat\ndog' });
  });

  it('leaves the first child’s list alone, unless the parent says so', async () => {
    const opened = await withMiasList();
    await opened.app.household.add('Leo');
    await openFile(opened, MENDED);
    expect((await dialog(/already have/)).textContent).toContain('It is being used by Mia.');
    await press('Escape');
    await expectLists(opened, { Spellings: WEEK });
    for (const asks of [true, false]) {
      await openFile(opened, MENDED);
      if (asks) await click(/^Keep both/);
      await expectPlaying(opened, 'hangman', 'Spellings (2)');
      await expectLists(opened, { Spellings: WEEK, 'Spellings (2)': MENDED });
    }
  });

  it.each([
    [/^A correction/, 'WOS'],
    [/^A new word/, 'WAS'],
  ])('asks about a tried word when it replaces the list: %s', async (answer, id) => {
    const opened = await withMiasList();
    await openFile(opened, MENDED);
    await click(/^Replace it/);
    expect((await dialog(/^A correction, or/)).textContent).toContain('You changed wos to was.');
    await expectLists(opened, { Spellings: WEEK });
    await click(answer);
    await expectLists(opened, { Spellings: MENDED });
    expect(await opened.ids()).toEqual(['NIGHT', id, 'LIGHT', 'SIGHT']);
  });
});

it.each([WEEK, 'Dear parents,\n\n1. night\n2. wos\n3. light\n4. sight'])(
  'gives a file the name that was typed before it was opened',
  async (text) => {
    const opened = await openApp({ game: 'spelling' });
    await fill('List name', 'Week 9');
    await openFile(opened, text);
    if (text !== WEEK) await click('Use this list');
    await expectPlaying(opened, 'spelling', 'Week 9');
  },
);

describe('Word lists', () => {
  async function atMiasList() {
    const opened = await withMiasList();
    await press('F3');
    await click('Word lists');
    await fireEvent.click(await screen.findByRole('radio', { name: /^Spellings/ }));
    return opened;
  }

  it('keeps a new name when an edit that was left is saved later', async () => {
    const opened = await atMiasList();
    await click('Edit');
    await fill('Words', `${WEEK}\nmight`);
    await fill('List name', 'Left behind');
    await clickIn('Edit list', 'Cancel');
    await click('Rename');
    await fill('List name', 'Autumn');
    await click('Save');
    await screen.findByRole('heading', { name: 'Autumn' });
    await click('Edit');
    await button('Start again');
    await click('Save');
    await expectLists(opened, { Autumn: `${WEEK}\nmight` });
  });

  it('saves no change to a tried word until the parent has said what it is', async () => {
    const opened = await atMiasList();
    await click('Edit');
    await fill('Words', MENDED);
    await click('Save');
    await clickIn(/^A correction, or/, /^Back to/);
    await expectLists(opened, { Spellings: WEEK });
    await click('Save', /^A correction/);
    await expectLists(opened, { Spellings: MENDED });
    expect(await opened.ids()).toContain('WOS');
  });

  it('says who is using a list before deleting it', async () => {
    const opened = await atMiasList();
    await click('Delete');
    expect((await dialog('Delete “Spellings”?')).textContent).toContain('used by Mia.');
    await click('Keep it');
    await expectLists(opened, { Spellings: WEEK });
    await click('Delete');
    await clickIn('Delete “Spellings”?', 'Delete');
    await expectLists(opened, {});
  });
});

it.each([
  [/^Capitals count/, 'needed'],
  [/^Capitals do not/, 'ignored'],
])('asks once whether the capitals count: %s', async (answer, capitals) => {
  const opened = await openApp({ game: 'spelling' });
  await openFile(opened, 'January\nFebruary\nMarch');
  await clickIn('Do the capitals count?', answer);
  await waitFor(() => expect(screen.queryByRole('dialog')).toBeNull());
  const { data, app } = await openApp({ game: 'spelling' }, opened.folder);
  expect(valueOf(await data.lists.playing.words(app.wordsFor('spelling'))).capitals).toBe(capitals);
});

it('offers a category of a list that is too long for Spelling, and keeps this week’s till then', async () => {
  const opened = await openApp({ game: 'spelling' });
  await openFile(opened, WEEK);
  await expectPlaying(opened, 'spelling', 'Spellings');
  await openFile(opened, ['[Few]', 'cat', 'dog', '[Many]', ...manyWords(600)].join('\n'));
  if (opened.app.listImport.preview) await click('Use this list');
  await dialog('Choose words');
  expect(textOf('alert')).toContain('has 602 words');
  await click('Many', 'Use these words');
  await waitFor(() => expect(textOf('alert')).toContain('has 600 words'));
  await expectPlaying(opened, 'spelling', 'Spellings');
  await click('Many', 'Few', 'Use these words');
  await expectPlaying(opened, 'spelling', 'Spellings (2)');
  expect(opened.app.wordsFor('spelling').categories).toEqual(['Few']);
});

describe('a list on the command line', () => {
  function launch(text) {
    const folder = new TestFolder();
    writeFileSync(folder.outside(LIST_FILE), text);
    return openApp({ player: 'Mia', game: 'hangman', hasList: true }, folder);
  }

  it('is there before the game is', async () => {
    const opened = await launch('Dear parents,\n\n1. night\n2. light\n3. sight');
    await press('Enter');
    await dialog('Is this right?');
    expect(screen.queryByRole('region', { name: 'Options Menu' })).toBeNull();
    expect(opened.asked).not.toContain('drawWord');
    await click('Use this list');
    await screen.findByRole('region', { name: 'Options Menu' });
    await waitFor(() => expect(textOf('group', 'Word list')).toContain('Spellings'));
  });

  it('gives way to the game when it will not open', async () => {
    await launch('');
    await dialog('That list will not open');
    await screen.findByRole('region', { name: 'Options Menu' });
  });
});

it('keeps a name that was typed in the preview on going back to the form', async () => {
  await openApp();
  await click('Word lists', 'New list');
  await fireEvent.input(await screen.findByRole('textbox', { name: /words$/i }), {
    target: { value: 'apple: red\npear' },
  });
  await click('Add');
  const nameIn = async (title: RegExp) =>
    within(await screen.findByRole('dialog', { name: title })).getByLabelText('List name');
  await fireEvent.input(await nameIn(/^Is this right/), { target: { value: 'Fruit' } });
  await click(/^Back to/);
  expect(await nameIn(/^New list/)).toHaveProperty('value', 'Fruit');
});
