import type { Rectangle } from 'electron';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, type Guesswork } from './support/app';
import {
  button,
  closeDialog,
  dialog,
  keyBar,
  letterInput,
  radio,
  status,
  guess,
  secretOf,
} from './support/play';
import { keyboard, newGame } from './support/words';

const THEMES = { Light: 'light', 'High contrast': 'contrast', 1994: '1994', Dark: 'dark' };

const root = ({ page }: Guesswork) => page.locator('html');

function windowState(app: Guesswork) {
  return app.inMain(({ BrowserWindow, screen }) => {
    const [window] = BrowserWindow.getAllWindows();
    return {
      bounds: window.getBounds(),
      background: window.getBackgroundColor(),
      workArea: screen.getPrimaryDisplay().workArea,
    };
  });
}

/** The window's own colour shows at its edges while it is being resized. */
async function expectWindowToMatchPage(app: Guesswork) {
  await expect(async () => {
    const { background } = await windowState(app);
    const channels = background.match(/\w\w/g)?.map((hex) => parseInt(hex, 16));
    const paper = await app.page
      .locator('body')
      .evaluate((body) => getComputedStyle(body).backgroundColor);
    expect(`rgb(${channels?.join(', ')})`).toBe(paper);
  }).toPass({ timeout: 10_000 });
}

test('Settings take effect at once, and are remembered', async ({ app }) => {
  // Playwright would otherwise tell the page that the system is light.
  const page = await app.startWith({ colorScheme: null }, '--player', 'Mia', '--game', 'hangman');
  const keys = () => keyboard(app.page).getByRole('button').allInnerTexts();
  const textSize = () =>
    status(app.page).evaluate((text) => parseFloat(getComputedStyle(text).fontSize));
  await newGame(page);
  const normalSize = await textSize();
  expect((await keys()).join('')).toBe('ABCDEFGHIJKLMNOPQRSTUVWXYZ');

  await test.step('the theme follows the system until one is chosen', async () => {
    for (const theme of ['dark', 'light'] as const) {
      await app.inMain(({ nativeTheme }, source) => {
        nativeTheme.themeSource = source;
      }, theme);
      await expect(root(app)).toHaveAttribute('data-theme', theme);
      await expectWindowToMatchPage(app);
    }
    await page.emulateMedia({ contrast: 'more' });
    await expect(root(app)).toHaveAttribute('data-theme', 'contrast');
  });

  await test.step('each theme colours the page and the window behind it', async () => {
    await page.keyboard.press('ControlOrMeta+,');
    await expect(radio(dialog(page, 'Settings'), 'System')).toBeChecked();
    const backgrounds = new Set<string>();
    for (const [label, theme] of Object.entries(THEMES)) {
      await radio(page, label).check();
      await expect(root(app)).toHaveAttribute('data-theme', theme);
      await expectWindowToMatchPage(app);
      backgrounds.add((await windowState(app)).background);
    }
    expect(backgrounds.size).toBe(4);
  });

  await test.step('text can be twice the size, and the keys in QWERTY order', async () => {
    await radio(page, 'QWERTY').check();
    await radio(page, '200%').check();
    await closeDialog(page);
    await expect(letterInput(page)).toBeFocused();
    expect(await textSize()).toBeCloseTo(normalSize * 2, 0);
    expect((await keys()).join('')).toBe('QWERTYUIOPASDFGHJKLZXCVBNM');
  });

  await test.step('the next run looks the same', async () => {
    await app.settle();
    await app.restart();
    await expect(root(app)).toHaveAttribute('data-theme', 'dark');
    await expectWindowToMatchPage(app);
    await button(keyBar(app.page), /Settings/).click();
    for (const label of ['Dark', '200%', 'QWERTY'])
      await expect(radio(app.page, label)).toBeChecked();
  });
});

test('the window comes back where it was, or on screen if that monitor has gone', async ({
  app,
}) => {
  const bounds = async () => (await windowState(app)).bounds;
  await app.start();
  const { workArea } = await windowState(app);
  const place: Rectangle = { x: workArea.x + 40, y: workArea.y + 40, width: 840, height: 610 };

  await test.step('its size and place are remembered', async () => {
    await app.inMain(({ BrowserWindow }, moved) => {
      BrowserWindow.getAllWindows()[0].setBounds(moved);
    }, place);
    await expect.poll(bounds).toEqual(place);
    await app.restart();
    await expect.poll(bounds).toEqual(place);
  });

  await test.step('it is pulled back from a monitor that is no longer there', async () => {
    await app.electron.close();
    const lost = { ...app.stored('window.json'), bounds: { ...place, x: 20_000, y: -9000 } };
    writeFileSync(join(app.dataFolder, 'window.json'), JSON.stringify(lost));
    await app.start();
    const { x, y, width, height } = await bounds();
    expect({ width, height }).toEqual({ width: place.width, height: place.height });
    expect(x).toBeGreaterThanOrEqual(workArea.x);
    expect(y).toBeGreaterThanOrEqual(workArea.y);
    expect(x + width).toBeLessThanOrEqual(workArea.x + workArea.width);
    expect(y + height).toBeLessThanOrEqual(workArea.y + workArea.height);
  });
});

for (const reducesMotion of [false, true]) {
  test.describe(() => {
    test.use({ reducesMotion });
    test(`a win moves ${reducesMotion ? 'nothing when the system asks for less motion' : 'the screen'}`, async ({
      app,
    }) => {
      const page = await app.start('--game', 'guess-it');
      const secret = await secretOf(app, 'guess-it');
      await page.evaluate(() =>
        addEventListener('animationstart', () => Reflect.set(window, 'hasMoved', true)),
      );
      await guess(page, secret);
      await expect(button(page, 'New game')).toBeEnabled();
      await page.evaluate(() => new Promise(requestAnimationFrame));
      expect(await page.evaluate('window.hasMoved ?? false')).toBe(!reducesMotion);
    });
  });
}
