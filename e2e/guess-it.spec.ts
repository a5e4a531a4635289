import { expect, test } from './support/app';
import { expectRows, guessAll, setNumber } from './support/numbers';
import {
  alert,
  button,
  entry,
  guess,
  guesses,
  items,
  keyBar,
  secretOf,
  skipPause,
  status,
  takeClock,
  wrongNumbers,
} from './support/play';

test('You Guess It gives ten guesses at four digits', async ({ app }) => {
  const page = await app.start('--game', 'guess-it');
  await takeClock(page);

  await test.step('it opens ready to type, with the legend and an example in view', async () => {
    await expect(entry(page)).toBeFocused();
    await expect(items(page, 'Legend')).toHaveText([/^right/, /^in place/]);
    await expect(page.getByRole('main')).toContainText(
      /The 3 is right[^]*The 1 and the 3 are right/,
    );
  });

  await test.step('an incomplete guess gets a message and costs nothing', async () => {
    await guess(page, '12');
    await expect(alert(page)).toContainText('needs 4 digits');
    await expect(guesses(page)).toHaveCount(0);
    await page.keyboard.type('3');
    await expect(entry(page)).toHaveValue('123');
    await expect(alert(page)).toBeHidden();
  });

  await test.step('the tenth guess can still win', async () => {
    const secret = await secretOf(app, 'guess-it');
    await guessAll(page, wrongNumbers(secret, 9));
    await expect(status(page)).toContainText('1 guess left');
    await guess(page, secret);
    await expect(status(page)).toHaveText(`You got it in 10 guesses! The number was ${secret}.`);
    await expect(button(page, 'New game')).toBeFocused();
  });

  await test.step('ten wrong guesses lose, and show the secret', async () => {
    await skipPause(page);
    await page.keyboard.press('Enter');
    const secret = await secretOf(app, 'guess-it');
    await guessAll(page, wrongNumbers(secret, 10));
    await expect(status(page)).toHaveText(`Good try! The number was ${secret}.`);
    await expect(entry(page)).toBeHidden();
  });

  await test.step('each guess is told how many are right, and how many of those in place', async () => {
    await setNumber(page, '1123');
    await guessAll(page, ['3111', '1132', '5678']);
    await expectRows(page, [
      '3111: 3 right, 1 in place',
      '1132: 4 right, 2 in place',
      '5678: 0 right, 0 in place',
    ]);
    await expect(status(page)).toHaveText('5678: 0 right, 0 in place. 7 guesses left.');
  });
});

test('switching to Unique never loses a game, and is remembered', async ({ app }) => {
  const page = await app.start('--game', 'guess-it');
  const mode = () => button(keyBar(app.page), /Unique$/);
  const wayBack = button(page, 'Go back to it');

  await test.step('before the first guess it just draws a new secret', async () => {
    await expect(mode()).toContainText('Not Necessarily Unique');
    await page.keyboard.press('Alt+u');
    await expect(status(page)).toContainText('They are all different');
    expect(new Set(await secretOf(app, 'guess-it')).size).toBe(4);
    await expect(wayBack).toBeHidden();
  });

  await test.step('a guess may still repeat a digit', async () => {
    await guess(page, '7777');
    await expectRows(page, [/^7777: /]);
  });

  await test.step('later it starts a new game, with a way back to the old one', async () => {
    const secret = await secretOf(app, 'guess-it');
    await page.keyboard.press('Alt+u');
    await expect(mode()).toContainText('Not Necessarily Unique');
    await expectRows(page, []);
    await wayBack.click();
    await expectRows(page, [/^7777: /]);
    await expect(entry(page)).toBeFocused();
    await guess(page, secret);
    await expect(status(page)).toContainText('You got it in 2 guesses');
  });

  await test.step('the next run is Unique too', async () => {
    await app.restart('--game', 'guess-it');
    await expect(status(app.page)).toContainText('They are all different');
    await expect(mode()).not.toContainText('Not Necessarily');
  });
});
