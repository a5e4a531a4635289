import { expect, test, type Guesswork } from './support/app';
import { button, dialog, entry, expectExit, keyBar, openGame, status, title } from './support/play';

const KEYS = { F1: /Help$/, F3: /(Home|Exit)$/, 'Alt+S': /Sound o/, 'Alt+U': /Unique$/ };
type Key = keyof typeof KEYS;

/** Unlike Playwright's own key presses, these can reach the native menu as well as the page. */
async function pressKey(app: Guesswork, key: Key, repeats = 0) {
  await app.inMain(
    ({ BrowserWindow }, press) => {
      const [{ webContents }] = BrowserWindow.getAllWindows();
      const keyCode = press.key.replace('Alt+', '');
      const modifiers = keyCode === press.key ? [] : ['alt' as const];
      webContents.sendInputEvent({ type: 'keyDown', keyCode, modifiers });
      for (let count = 0; count < press.repeats; count++) {
        const held = [...modifiers, 'isautorepeat' as const];
        webContents.sendInputEvent({ type: 'keyDown', keyCode, modifiers: held });
      }
      webContents.sendInputEvent({ type: 'keyUp', keyCode, modifiers });
    },
    { key, repeats },
  );
}

async function clickMenuItem(app: Guesswork, key: Key) {
  await app.inMain(({ Menu }, wanted) => {
    const item = Menu.getApplicationMenu()
      ?.items.flatMap(({ submenu }) => submenu?.items ?? [])
      .find(({ id }) => id === wanted);
    if (!item) throw new Error(`There is no menu item for ${wanted}.`);
    item.click();
  }, { F1: 'help', F3: 'back', 'Alt+S': 'sound', 'Alt+U': 'unique' }[key]);
}

function menuState(app: Guesswork, id: string) {
  return app.inMain(({ Menu }, wanted) => {
    const item = Menu.getApplicationMenu()?.getMenuItemById(wanted);
    return { checked: item?.checked, enabled: item?.enabled };
  }, id);
}

const WAYS: Record<string, (app: Guesswork, key: Key) => Promise<void>> = {
  'the keyboard, however long a key is held': (app, key) => pressKey(app, key, 1),
  'the native menu': clickMenuItem,
  'the key bar': async ({ page }, key) => {
    await page.mouse.move(0, 0);
    await button(keyBar(page), KEYS[key]).click();
  },
};

for (const [way, use] of Object.entries(WAYS)) {
  test(`F1, F3, Alt+S and Alt+U each act once from ${way}`, async ({ app }) => {
    const page = await app.start('--game', 'guess-it');
    const shown = (key: Key) => button(keyBar(page), KEYS[key]);

    await test.step('Alt+S turns sound off and on', async () => {
      for (const checked of [false, true, false]) {
        await use(app, 'Alt+S');
        await expect.poll(() => menuState(app, 'sound')).toMatchObject({ checked });
        await expect(shown('Alt+S')).toContainText(checked ? 'Sound on' : 'Sound off');
      }
    });

    await test.step('Alt+U switches to Unique, and typing can go on', async () => {
      await use(app, 'Alt+U');
      await expect.poll(() => menuState(app, 'unique')).toEqual({ checked: true, enabled: true });
      await expect(status(page)).toContainText('They are all different');
      await expect(entry(page)).toBeFocused();
      await expect(entry(page)).toBeEmpty();
    });

    await test.step('F1 opens help for this game, and F3 closes only that', async () => {
      await use(app, 'F1');
      await expect(dialog(page, 'Help')).toContainText('ten guesses to find four secret digits');
      // A dialog covers the key bar.
      await (way === 'the key bar' ? button(page, 'Close').click() : use(app, 'F3'));
      await expect(dialog(page, 'Help')).toBeHidden();
      await expect(entry(page)).toBeFocused();
    });

    await test.step('neither switch has flipped back since', async () => {
      await expect(shown('Alt+S')).toContainText('Sound off');
      await expect(status(page)).toContainText('They are all different');
    });

    await test.step('F3 leaves the game for Home, where Unique is not on offer', async () => {
      await use(app, 'F3');
      await expect(title(page)).toHaveText('Guesswork');
      await expect(shown('Alt+U')).toBeHidden();
      await expect.poll(() => menuState(app, 'unique')).toMatchObject({ enabled: false });
    });

    await test.step('F3 exits from Home', () => expectExit(app, () => use(app, 'F3')));
  });
}

test('help follows the panel, and Alt+U does nothing outside You Guess It', async ({ app }) => {
  const page = await app.start();
  const help = dialog(page, 'Help');

  async function expectHelp(text: string) {
    await pressKey(app, 'F1');
    await expect(help).toContainText(text);
    await pressKey(app, 'F3');
    await expect(help).toBeHidden();
  }

  await test.step('its pages turn, and the last lists the keys', async () => {
    await pressKey(app, 'F1');
    await expect(help).toContainText('Welcome');
    await page.keyboard.press('ArrowRight');
    await button(help, 'Next').click();
    await expect(help).toContainText('Turns sound on or off');
    await button(help, 'Done').click();
  });

  await test.step('a dialog has help of its own, which closes first', async () => {
    await button(page, 'Word lists').click();
    await expectHelp('Your own words');
    await expect(dialog(page, 'Word lists')).toBeVisible();
    await pressKey(app, 'F3');
  });

  for (const [game, text] of [
    ['Pico Fermi Bagels', 'Suppose this is the secret'],
    ['Hangman', 'James Huckabey'],
    ['Family Night', 'Take turns to set a secret word'],
  ]) {
    await test.step(game, async () => {
      await openGame(page, game);
      await page.keyboard.press('Alt+u');
      await expectHelp(text);
      await pressKey(app, 'F3');
    });
  }

  await openGame(page, 'You Guess It');
  await expect(status(page)).toContainText('They may repeat');
});

test('keys typed while a game is still loading reach that game', async ({ app }) => {
  const page = await app.start();
  // Sent in one go, they are all at the window before the main process can serve it a file.
  await app.inMain(({ BrowserWindow }) => {
    const [{ webContents }] = BrowserWindow.getAllWindows();
    for (const keyCode of [...'12349', 'Backspace', '5', 'Enter', '7']) {
      webContents.sendInputEvent({ type: 'keyDown', keyCode });
      if (keyCode.length === 1) webContents.sendInputEvent({ type: 'char', keyCode });
      webContents.sendInputEvent({ type: 'keyUp', keyCode });
    }
  });
  await expect(entry(page)).toHaveValue(/7$/);
  expect((await app.saves())['guess-it'].game.guesses).toEqual(['2345']);
});
