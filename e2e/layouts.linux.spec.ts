// Real key presses, by their place on the keyboard, under other X layouts.
import { execFileSync } from 'node:child_process';
import { expect, test } from './support/app';
import { expectRows } from './support/numbers';
import {
  button,
  entry,
  goHome,
  items,
  keyBar,
  letterInput,
  skipPause,
  status,
  title,
  word,
} from './support/play';
import { clickKeys, keyboard, newGame, startInLanguage } from './support/words';
import { expectActive, xdotool } from './support/x11';

const PLACES = {
  '`': 49,
  '1': 10,
  '2': 11,
  '3': 12,
  '4': 13,
  w: 25,
  e: 26,
  "'": 48,
  n: 57,
  s: 39,
  Shift: 50,
  Alt: 64,
  Enter: 36,
};

function useLayout(layout: string, variant = '') {
  // X takes up a new layout for xdotool's keyboard only once that has been used.
  xdotool('key', 'Shift_L');
  execFileSync('setxkbmap', ['-layout', layout, '-variant', variant]);
}

/** Such as "Shift+` n". A code under 10 would be taken for that digit. */
function pressPlaces(keys: string) {
  for (const chord of keys.split(' '))
    xdotool(
      'key',
      chord
        .split('+')
        .map((key) => PLACES[key])
        .join('+'),
    );
}

test.afterEach(() => useLayout('us'));

test('on US-International, a dead key and a letter make one guess', async ({ app }) => {
  useLayout('us', 'intl');
  const page = await startInLanguage(app, 'es', 'piñé');
  await expectActive('Guesswork');
  await newGame(page);
  pressPlaces('Shift+` n');
  await expect(status(page)).toHaveText('Yes, there is one Ñ.');

  await test.step('also after a click on a key and on the scenery', async () => {
    await clickKeys(page, 'p');
    await page.getByRole('img', { name: /^A picture of 0/ }).click();
    await page.clock.runFor(1);
    await expect(letterInput(page)).toBeFocused();
    pressPlaces("' e");
    await expect(word(page)).toContainText('P, blank, Ñ, É');
  });

  await test.step('an accent that goes to a button costs nothing', async () => {
    await button(page, 'Show a letter').focus();
    pressPlaces('Shift+` n s');
    await expect(items(page, 'Missed letters')).toHaveText(['S']);
  });
});

test("a party's secret takes dead keys and corrections while it is masked", async ({ app }) => {
  useLayout('us', 'intl');
  const page = await app.start('--game', 'party', '--player', 'Mia');
  await expectActive('Guesswork');
  await page.keyboard.press('Enter');
  const secret = page.getByLabel('Secret word');
  await expect(secret).toBeFocused();
  pressPlaces("s w Shift+` n ' e");
  xdotool('key', 'Left', 'Left', 'BackSpace', 'u', 'e');
  await expect(secret).toHaveValue('•••••');
  await button(page, 'Peek').click();
  await expect(secret).toHaveValue('sueñé');
});

test('on Hebrew, letters guess, Alt+S is Sound and W gives the next word', async ({ app }) => {
  useLayout('il');
  const page = await startInLanguage(app, 'he', 'דק');
  await expectActive('Guesswork');
  await newGame(page);
  pressPlaces('Alt+s');
  await expect(button(keyBar(page), /Sound on/)).toBeVisible();
  pressPlaces('s e');
  await skipPause(page);
  pressPlaces('w');
  await expect(keyboard(page)).toBeVisible();
});

for (const [name, layout] of [
  ['AZERTY', 'fr'],
  ['Persian', 'ir'],
]) {
  test(`on ${name}, the top row opens games and types digits`, async ({ app }) => {
    useLayout(layout);
    const page = await app.start();
    await expectActive('Guesswork');
    for (const [key, game] of [
      ['3', 'Hangman'],
      ['2', 'Pico Fermi Bagels'],
    ]) {
      pressPlaces(key);
      await expect(title(page)).toHaveText(game);
      await goHome(page);
    }
    pressPlaces('1');
    await expect(entry(page)).toBeFocused();
    pressPlaces('1 2 3 4 Enter');
    await expectRows(page, [/^1234: /]);
  });
}
