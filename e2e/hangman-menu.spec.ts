import type { Page } from '@playwright/test';
import { catalogueOf } from '../scripts/messages/catalogues';
import { expect, test } from './support/app';
import {
  button,
  closeDialog,
  dialog,
  expectExit,
  giveName,
  goHome,
  letterInput,
  openGame,
  status,
  tableRows,
  takeClock,
  wordInPlay,
} from './support/play';
import {
  choose,
  keyboard,
  menu,
  menuChoice,
  missWord,
  playGame,
  solveWord,
  startWithWords,
} from './support/words';

const playerName = (page: Page) => page.getByRole('main').locator('header bdi');
const topTen = (page: Page) => tableRows(page, 'Top Ten');

const WAYS = {
  letter: choose,
  click: (page: Page, key: string) => menuChoice(page, key).click(),
};

for (const [way, pick] of Object.entries(WAYS)) {
  test(`all nine choices of the Options Menu work by ${way}`, async ({ app }) => {
    const page = await app.start('--game', 'hangman');
    await takeClock(page);

    await test.step('those that cannot be used yet say why, and do nothing', async () => {
      await expect(menu(page).getByRole('menuitem')).toHaveText([
        'A New/First Game',
        'B New Player',
        'C Continue Game Needs a paused game',
        'D View Words Tried Needs a finished word',
        'E View Top Ten Needs a score first',
        'F Erase Top Ten Needs a score first',
        'G Help/Information',
        'H Turn Sound ON',
        'I Exit The Program',
      ]);
      for (const key of 'cdef') {
        await expect(menuChoice(page, key)).toBeDisabled();
        if (way === 'letter') await page.keyboard.press(key);
        else await menuChoice(page, key).click({ force: true });
        await expect(page.getByRole('dialog')).toBeHidden();
      }
    });

    await test.step('the first game asks for a name, and the second does not', async () => {
      await pick(page, 'a');
      await expect(page.getByRole('textbox')).toBeEmpty();
      await giveName(page, 'Mia');
      await solveWord(app);
      await page.keyboard.press('m');
      await expect(menuChoice(page, 'a')).toBeFocused();
      await page.keyboard.press('Enter');
      await solveWord(app);
      await page.keyboard.press('w');
    });

    await test.step("a new player leaves the last one's game paused", async () => {
      const paused = await wordInPlay(app);
      await page.keyboard.press('Escape');
      await pick(page, 'b');
      await giveName(page, '');
      await expect(playerName(page)).not.toHaveText('Mia');
      expect(catalogueOf('en-US')['name.surprises']).toContain(await playerName(page).innerText());
      await expect(menuChoice(page, 'c')).toBeDisabled();
      await pick(page, 'b');
      await giveName(page, 'mia');
      await expect(playerName(page)).toHaveText('Mia');
      await pick(page, 'c');
      await expect(letterInput(page)).toBeFocused();
      expect(await wordInPlay(app)).toBe(paused);
      await page.keyboard.press('Escape');
    });

    await test.step('D, E and F open their boxes', async () => {
      for (const [key, name] of [
        ['d', 'Words tried'],
        ['e', /^Top Ten/],
        ['f', 'Erase the Top Ten?'],
      ] as const) {
        await pick(page, key);
        await expect(dialog(page, name)).toBeVisible();
        await closeDialog(page);
      }
    });

    await test.step('G credits the originals, then gives two pages of help', async () => {
      await pick(page, 'g');
      await expect(dialog(page, 'Help')).toContainText(/James Huckabey.*Page 1 of 3/s);
      await closeDialog(page);
    });

    await test.step('H turns the sound on, and I exits', async () => {
      await pick(page, 'h');
      await expect(menuChoice(page, 'h')).toContainText('Turn Sound OFF');
      await expectExit(app, () => pick(page, 'i'));
    });
  });
}

test('the Top Ten keeps the ten longest games that were at least half solved', async ({ app }) => {
  const page = await startWithWords(app, 'ox');
  const undo = button(page, 'Undo erasing the Top Ten');

  async function expectPlace(place: number | null) {
    await expect(menu(page).locator('[aria-busy=false]')).toBeVisible();
    await expect(status(page)).toHaveText(
      place ? new RegExp(`number ${place} in the Top Ten!$`) : /% solved\.$/,
    );
  }

  await test.step('fewer than half solved does not get in', async () => {
    await playGame(app, [missWord]);
    await expectPlace(null);
    await expect(menuChoice(page, 'e')).toBeDisabled();
  });

  await test.step('ten games fill it, the earlier of equals ahead', async () => {
    for (let place = 1; place <= 10; place++) {
      await playGame(app, [solveWord]);
      await expectPlace(place);
    }
  });

  await test.step('equalling the tenth is not enough', async () => {
    await playGame(app, [solveWord]);
    await expectPlace(null);
  });

  await test.step('more words beat a better percentage, and the new entry stands out', async () => {
    await playGame(app, [solveWord, missWord]);
    await expectPlace(1);
    await choose(page, 'e');
    await expect(topTen(page)).toHaveCount(10);
    const picked = page.locator('tr[aria-current=true]');
    await expect(picked).toHaveAccessibleName(/^1 Mia New! 2 50% Few .*\d{4}/);
    await expect(topTen(page).last()).toHaveAccessibleName(/^10 Mia 1 100% Few/);
    await closeDialog(page);
  });

  await test.step("Children's Hangman has a Top Ten of its own", async () => {
    await goHome(page);
    await openGame(page, "Children's Hangman");
    await playGame(app, [solveWord], 'children');
    await choose(page, 'e');
    await expect(topTen(page)).toHaveText([/Children's words/]);
    await closeDialog(page);
    await goHome(page);
    await openGame(page, 'Hangman');
  });

  await test.step('any key but Y keeps it, and does nothing else', async () => {
    for (const key of ['n', 'a', 'Enter']) {
      await choose(page, 'f');
      await page.keyboard.press(key);
      await app.settle();
      await expect(page.getByRole('dialog').or(keyboard(page))).toBeHidden();
      await expect(menuChoice(page, 'e')).toBeEnabled();
    }
  });

  await test.step('Y erases this edition only, and that can be undone', async () => {
    await choose(page, 'f');
    await page.keyboard.press('y');
    await expect(menuChoice(page, 'e')).toBeDisabled();
    expect(app.stored('top-ten.json').children.entries).toHaveLength(1);
    await undo.click();
    await expect(menuChoice(page, 'e')).toBeEnabled();
    await expect(page.getByRole('main').locator(':focus')).toBeVisible();
    await choose(page, 'e');
    await expect(topTen(page)).toHaveCount(10);
    await closeDialog(page);
  });

  await test.step('the next entry ends the chance to undo', async () => {
    await choose(page, 'f');
    await button(page, 'Erase it').click();
    await expect(undo).toBeVisible();
    await playGame(app, [solveWord]);
    await expectPlace(1);
    await expect(undo).toBeHidden();
  });
});
