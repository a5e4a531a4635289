// These need xdotool or GTK.
import { expect, test, type Guesswork } from './support/app';
import { button, dialog, entry, keyBar, status, title, wordInPlay } from './support/play';
import { chosenList, newGame } from './support/words';
import { activeWindow, expectActive, xdotool } from './support/x11';

const isFullScreen = (app: Guesswork) =>
  app.inMain(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].isFullScreen());

test('a list opens through the real file dialog', async ({ app }) => {
  const page = await app.start('--player', 'Mia', '--game', 'hangman');
  const path = app.file('Birds.txt', 'puffin\n');
  await button(page, 'Open word list…').click();
  await expectActive('Open word list');

  // GTK gives no sign of having taken in a path, and ignores Open until it has.
  await expect(async () => {
    if (activeWindow() === 'Open word list') {
      xdotool('key', 'ctrl+l', 'ctrl+a');
      xdotool('type', path);
    }
    await expect
      .poll(() => activeWindow() === 'Open word list' && xdotool('key', 'alt+o'), { timeout: 3000 })
      .toBe(false);
  }).toPass();

  await expect(chosenList(page)).toHaveText('Birds 1 word');
  await newGame(page);
  expect(await wordInPlay(app)).toBe('PUFFIN');
});

test('real key presses act once, and the native menu answers them too', async ({ app }) => {
  const page = await app.start('--game', 'guess-it');
  await expectActive('Guesswork');

  async function pressAll(sound: string, mode: string) {
    xdotool('key', 'alt+s', 'alt+u');
    await expect(status(page)).toContainText(mode);
    xdotool('key', 'F1');
    await expect(dialog(page, 'Help')).toBeVisible();
    xdotool('key', 'F3');
    await expect(dialog(page, 'Help')).toBeHidden();
    xdotool('type', '42');
    await expect(entry(page)).toHaveValue('42');
    await expect(status(page)).toContainText(mode);
    await expect(button(keyBar(page), /Sound o/)).toContainText(sound);
  }

  await test.step('with the page and the menu both listening', () =>
    pressAll('Sound off', 'They are all different'));

  await test.step('F11 fills the screen, and the key bar undoes it', async () => {
    const width = () => page.evaluate(() => innerWidth);
    await app.inMain(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].setSize(900, 650));
    const usual = 900;
    await expect.poll(width).toBe(usual);
    xdotool('key', 'F11');
    await expect.poll(width).toBe(await page.evaluate(() => screen.width));
    expect(await isFullScreen(app)).toBe(true);
    await button(keyBar(page), /Full screen/).click();
    await expect.poll(width).toBe(usual);
  });

  await test.step('with only the menu listening', async () => {
    await page.addInitScript(() => {
      addEventListener('keydown', (event) => event.stopImmediatePropagation(), { capture: true });
    });
    await page.reload();
    await expect(title(page)).toHaveText('You Guess It');
    await pressAll('Sound on', 'They may repeat');
  });
});

// On Windows the message is also put in a box, which waits for a click.
test('a bad argument is named, and the app does not open', ({ app }) => {
  expect(app.run('--game', 'chess')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('"chess" is not a game'),
  });
});

test("takes its language from the system's", async ({ app }) => {
  app.systemSwitches = [];
  const page = await app.startWith({ env: { ...process.env, LANGUAGE: 'ca:uk_UA:en' } });
  await expect(page.locator('html')).toHaveAttribute('lang', 'uk');
});
