// @vitest-environment happy-dom
import { fireEvent, screen, waitFor } from '@testing-library/svelte';
import { expect, it } from 'vitest';
import { button, click, fill, guess, news, openApp, press, textOf } from '../../shell/test-app';

const unique = () => press('u', { code: 'KeyU', altKey: true });

async function setNumber(secret: string) {
  await click('Play together', /^Set a number/);
  await fill('Secret number', secret);
  await click('Start');
  await waitFor(() => expect(screen.queryByRole('dialog')).toBeNull());
}

/** Advice is also put where a screen reader will say it. */
const ON_SCREEN = { ignore: '.unseen *' };

it('offers every waiting game back for as long as it waits', async () => {
  await openApp({ game: 'guess-it' });
  await setNumber('1234');
  await guess('5678', '1111');
  await unique();
  await guess('7777');
  await unique();
  await setNumber('4321');
  await guess('9999');
  await click('Waiting (2)');
  expect(textOf('list', 'Waiting games')).toMatch(
    /old game.*1 guess, Unique. The last was 7777.*set for you.*2 guesses.*1111: 1 right/,
  );
  await fireEvent.click(screen.getAllByRole('button', { name: 'Go back to it' })[1]);
  expect(news()).toBe('1111: 1 right, 1 in place. 8 guesses left.');
  await button('Waiting (2)');
});

it('asks before it forgets a waiting game, and keeps it by default', async () => {
  const { app } = await openApp({ game: 'guess-it' });
  await setNumber('1234');
  await unique();
  await click('Waiting (1)', 'Forget it');
  await waitFor(async () => expect(document.activeElement).toBe(await button('Keep it')));
  await fireEvent.click(screen.getByText('Forget it'));
  expect([app.household.saveOf('guess-it').waiting, screen.queryByRole('dialog')]).toEqual([
    [],
    null,
  ]);
});

it('shows the puzzle of the day as begun, and asks before giving it up', async () => {
  const { app } = await openApp();
  await click('Puzzle of the day', 'Play You Guess It');
  await guess(app.household.saveOf('guess-it').game?.secret === '9999' ? '8888' : '9999');
  await click('Give up');
  expect(textOf('dialog')).toContain('Only your first try');
  await waitFor(async () => expect(document.activeElement).toBe(await button('Keep playing')));
  await click('Keep playing', 'Play together', /^Puzzle of the day/);
  await screen.findByText('1 guess so far');
  await click(/^Back to/, 'Close', 'Give up', 'Show the number');
  expect(news()).toMatch(/^Good try!/);
});

it('counts a hint as help, puts it in the notes, and moves on after a guess', async () => {
  const { app } = await openApp({ game: 'bagels' });
  await setNumber('029');
  await guess('345');
  await click('Hint');
  await screen.findByText(
    'Guess 1 got Bagels, so it has nothing right. So 3, 4 and 5 are out.',
    ON_SCREEN,
  );
  await click('Note it');
  expect(app.household.saveOf('bagels').game).toMatchObject({ helped: true, notes: { length: 3 } });
  await guess('678');
  expect(screen.queryByText(/^Guess 1 got/, ON_SCREEN)).toBeNull();
  await click('Hint');
  await screen.findByText(
    'Guess 2 got Bagels, so it has nothing right. So 6, 7 and 8 are out.',
    ON_SCREEN,
  );
});

it.each([
  ['Esc', () => press('Escape')],
  ['a guess', () => guess('678')],
  ['a change of player', (app) => app.household.pickOrAdd('Mia')],
])('takes a hint from the screen reader too after %s', async (_, moveOn) => {
  const { app } = await openApp({ game: 'bagels', player: 'Leo' });
  await setNumber('029');
  await guess('345');
  await click('Hint');
  await waitFor(() => expect(screen.getAllByText(/^Guess 1 got/)).toHaveLength(2));
  await moveOn(app);
  await waitFor(() => expect(screen.queryAllByText(/^Guess 1 got/)).toEqual([]));
});

it("still has the last game's Review after a restart", async () => {
  const { folder } = await openApp({ game: 'bagels' });
  await setNumber('029');
  await guess('345', '029');
  await openApp({ game: 'bagels' }, folder);
  await click('Last game');
  await screen.findByText(/^Your best guess was 345/);
});

it("keeps I'll guess yours when a setting changes, and over a restart", async () => {
  const { folder } = await openApp({ game: 'bagels' });
  await click('Play together', /^I'll guess yours/, /^Answer/);
  await fireEvent.click(screen.getByRole('checkbox', { name: 'Allow Zero' }));
  await openApp({ game: 'bagels' }, folder);
  await screen.findByText(/guess yours” is waiting: 1 answer, 3 digits, zero allowed/, ON_SCREEN);
  await click('Go back to it');
  expect(textOf('list', 'Guesses')).toContain('Bagels');
});

it('walks through a case one page at a time, and offers its note only at the end', async () => {
  await openApp({ game: 'guess-it' });
  await setNumber('8820');
  await guess('2968', '1812', '5388', '8519', '8732');
  await click('Hint');
  const shown = () => textOf('region', 'Board');
  await button('Another');
  while (!shown().includes('What if')) {
    const before = shown();
    await click('Another');
    await waitFor(() => expect(shown()).not.toBe(before));
  }
  let pages = 1;
  for (; screen.queryByRole('button', { name: 'Next' }); pages++) {
    expect(screen.queryByRole('button', { name: 'Note it' })).toBeNull();
    expect(shown()).toContain('What if');
    await click('Next');
  }
  expect(pages).toBeGreaterThan(2);
  expect(shown()).toMatch(
    /We tried (“.*”|it without \d in the \w+ place), and it did not fit\. So /,
  );
  await button('Note it');
});

it('closes the notes on Esc', async () => {
  await openApp({ game: 'guess-it' });
  await click('Notes');
  await press('Escape');
  expect(screen.queryByRole('region', { name: 'Notes' })).toBeNull();
  expect(document.activeElement).toBe(screen.getByLabelText('Your guess'));
});

it('shows no loss for a puzzle of the day that was forgotten', async () => {
  const { app } = await openApp();
  await click('Puzzle of the day', 'Play You Guess It');
  await guess(app.household.saveOf('guess-it').game?.secret === '9999' ? '8888' : '9999');
  await unique();
  await click('Waiting (1)', 'Forget it');
  await fireEvent.click(await screen.findByText('Forget it'));
  await click('Play together', /^Puzzle of the day/);
  await screen.findByText('Put aside');
  expect(screen.queryByText('Not found')).toBeNull();
});

it("takes the two counts of I'll guess yours from the keys, in the order asked", async () => {
  await openApp({ game: 'guess-it' });
  await click('Play together', /^I'll guess yours/);
  await button(/^Answer/);
  for (const key of ['3', '1']) await press(key);
  await button('Answer: 3 right, 1 in place');
  for (const key of ['ArrowDown', '2']) await press(key);
  await button('Answer: 3 right, 2 in place');
  for (const key of ['9', '1']) await press(key);
  await click('Answer: 1 right, 2 in place');
  await screen.findByText(/^No number could give that answer/, ON_SCREEN);
});

it('goes back to Play together from each of its forms, and closes it once one is used', async () => {
  await openApp({ game: 'guess-it' });
  await click('Play together');
  for (const way of [/^Set a number/, /^Puzzle of the day/, /^Enter a puzzle/])
    await click(way, 'Back to “Play together”');
  await click(/^Puzzle of the day/, 'Play You Guess It');
  expect(document.querySelector('dialog')).toBeNull();
});
