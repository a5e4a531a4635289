// @vitest-environment happy-dom
import { fireEvent, screen, waitFor, within } from '@testing-library/svelte';
import { expect, it } from 'vitest';
import { button, click, fill, guess, openApp, press } from '../shell/test-app';

const entry = () => screen.getByLabelText('Your guess');

/** You Guess It, with 1234 as the secret. */
async function openBoard() {
  const { app } = await openApp({ game: 'guess-it' });
  app.household.play('guess-it', { type: 'setSecret', typed: '1234' });
  await screen.findByLabelText('Your guess');
}

it('takes a guess from the keypad alone, and deletes where the caret is', async () => {
  await openBoard();
  await click('1', '9', '2', '4');
  entry().setSelectionRange(2, 2);
  await click('Delete');
  entry().setSelectionRange(3, 3);
  await click('3');
  expect(entry().value).toBe('1243');
  await click('Guess');
  await within(screen.getByRole('list', { name: 'Guesses' })).findByRole('button', {
    name: /^1243\s*:\s*4 right\s*,\s*2 in place/,
  });
  expect(entry().value).toBe('');
});

it('puts a digit into the entry wherever the focus is, and whatever the layout', async () => {
  await openBoard();
  (await button('Notes')).focus();
  await press('é', { code: 'Digit2' });
  await press('٧', { code: 'Digit7' });
  expect(document.activeElement).toBe(entry());
  expect(entry().value).toBe('27');
});

it('brings earlier guesses back by Up and Down', async () => {
  await openBoard();
  await guess('5678', '1243');
  entry().focus();
  const recalled = [];
  for (const key of ['ArrowUp', 'ArrowUp', 'ArrowDown']) {
    await press(key);
    recalled.push(entry().value);
  }
  expect(recalled).toEqual(['1243', '5678', '1243']);
});

it('steps a note from crossed out to certain and back, apart for each place', async () => {
  await openBoard();
  await fill('Your guess', '12');
  await click('Notes', '7, unmarked', '7, crossed out');
  await button('7, certain');
  await fireEvent.click(screen.getByRole('radio', { name: '2nd' }));
  await click('3, unmarked');
  await button('3, crossed out');
  await fireEvent.click(screen.getByRole('radio', { name: 'Anywhere' }));
  await button('3, unmarked');
  await click('7, certain');
  await button('7, unmarked');
  await waitFor(() => expect(entry().value).toBe('12'));
});
