import { expect, test } from './support/app';
import { expectRows, guessAll, setNumber } from './support/numbers';
import {
  alert,
  button,
  checkbox,
  closeDialog,
  dialog,
  entry,
  giveUp,
  guess,
  guesses,
  items,
  radio,
  secretOf,
  setOption,
  skipPause,
  status,
  takeClock,
  wrongNumbers,
} from './support/play';

test('Pico Fermi Bagels answers each guess in words', async ({ app }) => {
  const page = await app.start('--game', 'bagels');
  await takeClock(page);

  await test.step('it starts with three digits and zero allowed', async () => {
    await expect(entry(page)).toBeFocused();
    await expect(radio(page, '3')).toBeChecked();
    await expect(checkbox(page, 'Allow Zero')).toBeChecked();
  });

  await test.step('Fermis come first, and spaces and periods are ignored', async () => {
    await setNumber(page, '029');
    await guessAll(page, ['376', '9 1 4', '8.2.0', '092']);
    await expectRows(page, ['376: Bagels', '914: Pico', '820: Fermi Pico', '092: Fermi Pico Pico']);
    await expect(status(page)).toHaveText('092: Fermi Pico Pico.');
    await expect(entry(page)).toBeEmpty();
    await expect(entry(page)).toBeFocused();
  });

  await test.step('Up and Down recycle earlier guesses', async () => {
    for (const [key, recycled] of [
      ['ArrowUp', '092'],
      ['ArrowUp', '820'],
      ['ArrowDown', '092'],
      ['ArrowDown', ''],
    ]) {
      await page.keyboard.press(key);
      await expect(entry(page)).toHaveValue(recycled);
    }
  });

  await test.step('a click recycles a guess, ready for editing', async () => {
    await button(page, '914: Pico').click();
    await page.keyboard.press('Backspace');
    await page.keyboard.type('5');
    await expect(entry(page)).toHaveValue('915');
  });

  await test.step('swapping Pico and Fermi changes the answers, the legend and help', async () => {
    const legend = items(page, 'Legend').filter({ hasText: 'right place' });
    await expect(legend).toContainText('Fermi');
    await setOption(page, 'Swap Pico and Fermi');
    await expect(legend).toContainText('Pico');
    await expectRows(page, [
      '376: Bagels',
      '914: Fermi',
      '820: Fermi Pico',
      '092: Fermi Fermi Pico',
    ]);
    await page.keyboard.press('F1');
    await expect(dialog(page, 'Help')).toContainText(
      'one Pico for each right digit in the right place',
    );
    await closeDialog(page);
    await setOption(page, 'Swap Pico and Fermi', false);
  });

  await test.step('all Fermis is a win', async () => {
    await guess(page, '029');
    await expect(guesses(page).last()).toHaveAccessibleName('029: Fermi Fermi Fermi');
    await expect(status(page)).toContainText('You got it in 5 guesses');
  });

  await test.step('there is no limit on guesses, and giving up shows the secret', async () => {
    await skipPause(page);
    await button(page, 'New game').click();
    const secret = await secretOf(app, 'bagels');
    await guessAll(page, wrongNumbers(secret, 21));
    await expect(guesses(page).nth(20)).toBeInViewport();
    await giveUp(page);
    await expect(status(page)).toHaveText(`Good try! The number was ${secret}.`);
    await expect(button(page, 'New game')).toBeFocused();
  });
});

test('Digits and Allow Zero decide what may be guessed', async ({ app }) => {
  const page = await app.start('--game', 'bagels');

  await test.step('each of the four mistakes has its own message and costs nothing', async () => {
    await checkbox(page, 'Allow Zero').uncheck();
    for (const [typed, message] of [
      ['1x3', '“x” is not a digit'],
      ['103', 'Zero is not allowed'],
      ['1234', 'needs 3 digits'],
      ['121', 'A digit is repeated'],
    ]) {
      await guess(page, typed);
      await expect(alert(page)).toContainText(message);
    }
    await expect(guesses(page)).toHaveCount(0);
    await expect(button(page, '0')).toBeDisabled();
  });

  await test.step('changing Digits after a guess starts a new game, with a way back', async () => {
    const secret = await secretOf(app, 'bagels');
    await guess(page, [...secret].reverse().join(''));
    await radio(page, '5').check();
    await expectRows(page, []);
    expect(await secretOf(app, 'bagels')).toMatch(/^[1-9]{5}$/);
    await button(page, 'Go back to it').click();
    await expectRows(page, [/: Fermi Pico Pico$/]);
    await expect(radio(page, '3')).toBeChecked();
    expect(await secretOf(app, 'bagels')).toBe(secret);
  });

  await test.step('arrow keys step through Digits without leaving it', async () => {
    await radio(page, '3').focus();
    for (const key of ['ArrowRight', 'ArrowLeft', 'ArrowLeft']) await page.keyboard.press(key);
    await expect(radio(page, '2')).toBeChecked();
    await expect(radio(page, '2')).toBeFocused();
  });

  await test.step('both are remembered for the next run', async () => {
    await giveUp(page);
    await app.settle();
    await app.restart('--game', 'bagels');
    await expect(radio(app.page, '2')).toBeChecked();
    await expect(checkbox(app.page, 'Allow Zero')).not.toBeChecked();
    expect(await secretOf(app, 'bagels')).toMatch(/^[1-9]{2}$/);
  });
});

test('sixteen Bagels guesses show at once, in two columns, in a window of the usual size', async ({
  app,
}) => {
  const page = await app.start('--game', 'bagels');
  // What a window of 1100 by 760 leaves for the page under a title bar and a menu bar.
  await app.resize(1084, 700);
  await radio(page, '5').check();
  await guessAll(page, wrongNumbers(await secretOf(app, 'bagels'), 16));
  await expect(guesses(page)).toHaveCount(16);

  for (const row of await guesses(page).all()) await expect(row).toBeInViewport({ ratio: 0.99 });
  const lefts = await guesses(page).evaluateAll((rows) =>
    rows.map((row) => row.getBoundingClientRect().left),
  );
  expect(lefts).toEqual([...Array(8).fill(lefts[0]), ...Array(8).fill(lefts[8])]);
  expect(lefts[8]).toBeGreaterThan(lefts[0]);
});
