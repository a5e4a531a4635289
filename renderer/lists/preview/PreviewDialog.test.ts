// @vitest-environment happy-dom
import { fireEvent, screen, waitFor, within } from '@testing-library/svelte';
import { describe, expect, it } from 'vitest';
import { button, click, fill, openApp, press } from '../../shell/test-app';
import { clickIn, dialog, expectLists, expectPlaying, manyWords, openFile } from '../test-lists';

const WORDS = manyWords(60);

/** Each word has its translation on the line below, which the reader cannot know. */
const withTranslations = (words) =>
  words
    .flatMap((word, at) => [`- ${word}`, `- ${word.toUpperCase()}X${'O'.repeat(at % 3)}`])
    .join('\n');

const expectTicked = (count) => screen.findByText(`${count} words are checked.`);

async function toggle(name) {
  await fireEvent.click(await screen.findByRole('checkbox', { name }));
}

describe('one correction teaches the rest', () => {
  it('is offered, shown, undone, and remembered for next week', async () => {
    let opened = await openApp({ game: 'hangman' });
    await openFile(opened, withTranslations(WORDS.slice(0, 10)));
    await expectTicked(20);
    await toggle('WAX');
    await expectTicked(19);
    expect(document.querySelector('dialog [aria-live]').textContent).toBe(
      'Like it: “WBXO”, “WCXOO” and 7 more.',
    );
    expect(document.querySelectorAll('tr.offered')).toHaveLength(9);
    await click('Uncheck the 9 others like it');
    await expectTicked(10);
    await click('Undo');
    await expectTicked(19);
    await button('Uncheck the 9 others like it');
    await toggle('WBXO');
    await click('Uncheck the 8 others like it');
    await expectTicked(10);
    await click('Use this list');
    await expectPlaying(opened, 'hangman', 'Spellings');
    const { id } = opened.app.lists.find(opened.app.wordsFor('hangman').listId);
    await opened.data.lists.editor.save(id, 'Week 1', 'wa\nwb');

    opened = await openApp({ game: 'hangman' }, opened.folder);
    await openFile(opened, withTranslations(WORDS.slice(10, 16)));
    await screen.findByText('Corrected as you corrected “Week 1”.');
    await expectTicked(6);
    expect(screen.getAllByText('It is like a line that you unchecked.')).toHaveLength(6);
    await click('Undo');
    await expectTicked(12);
  });

  it('trims a mark off the other words', async () => {
    const opened = await openApp({ game: 'hangman' });
    await openFile(opened, '1. owl ~n\n2. run ~v\n3. fox\n4. red ~adj');
    await fireEvent.change(await screen.findByLabelText('Word on line 1'), {
      target: { value: 'owl' },
    });
    await click('Do the same for the 2 others like it', 'Use this list');
    await expectLists(opened, { Spellings: 'owl\nrun\nfox\nred' });
  });
});

it('lets a parent say whether a slash parts two words or two spellings', async () => {
  const opened = await openApp({ game: 'hangman' });
  await openFile(opened, 'busy/business\ncolour/color\ndonut/doughnut\naccident(ally)');
  await screen.findByText(/^“busy\/business” looks unusual/);
  await expectTicked(7);
  const either = await screen.findAllByRole('button', { name: 'Either spelling' });
  expect(either.map((one) => one.getAttribute('aria-pressed'))).toEqual(['false', 'true', 'false']);
  await fireEvent.click(either[2]);
  await click('Use this list');
  await expectLists(opened, {
    Spellings: 'busy\nbusiness\ncolour/color\ndonut/doughnut\naccident\naccidentally',
  });
});

describe('a list’s language', () => {
  const choose = async (value) => {
    const select = (await screen.findAllByLabelText('Language')).at(-1);
    const option = [...select.options].find((one) => one.value === value);
    // happy-dom finds no option by :checked, which is how Svelte reads a select.
    select.querySelector = () => option;
    await fireEvent.change(select, { target: { value } });
  };

  it('stands beside a plain list, and changes from there', async () => {
    const opened = await openApp({ game: 'hangman' });
    await openFile(opened, 'huis\nboom\nfiets');
    await click('Language: English');
    await choose('nl');
    await clickIn(/^Which language/, 'Save');
    await button('Language: Dutch');
  });

  it('is asked when none of the family’s fits, and only the first time', async () => {
    const opened = await openApp({ game: 'hangman' });
    await openFile(opened, 'sjö\nbåt\nräv');
    await dialog(/^Which language/);
    await press('Escape');
    await expectLists(opened, {});
    await openFile(opened, 'sjö\nbåt\nräv');
    await clickIn(/^Which language/, 'Swedish');
    await button('Language: Swedish');
    await openFile(opened, 'öga\nhår');
    await expectPlaying(opened, 'hangman', 'Spellings (2)');
    await button('Language: Swedish');
  });

  it('is chosen beside typed words', async () => {
    await openApp({ game: 'spelling' });
    await fill("This week's words", 'huis\nboom');
    const form = within(screen.getByRole('main'));
    await waitFor(() => expect(form.getByLabelText('Language').value).toBe('en'));
    await choose('nl');
    await click('Use these words');
    await button('Language: Dutch');
  });
});
