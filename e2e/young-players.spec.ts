import type { Locator } from '@playwright/test';
import { expect, test } from './support/app';
import { playTogether } from './support/numbers';
import {
  button,
  card,
  dialog,
  entry,
  goHome,
  guesses,
  keyBar,
  openGame,
  status,
  takeClock,
  title,
} from './support/play';
import {
  expectMissesLeft,
  keyboard,
  menu,
  newGame,
  setPartyWord,
  solveWord,
  startWithWords,
  typeToEnd,
} from './support/words';

/** A double click whose second half comes after the first has had its effect. */
async function slowDoubleClick(target: Locator, effect: () => Promise<void>) {
  const { mouse } = target.page();
  await target.click();
  await effect();
  await mouse.down({ clickCount: 2 });
  await mouse.up({ clickCount: 2 });
}

test('a double click acts once, except on a key that types', async ({ app }) => {
  const page = await startWithWords(app, 'cat');

  await test.step('on Menu it does not go on to Exit The Program', async () => {
    await newGame(page);
    await solveWord(app);
    const clicks = await page.evaluateHandle(() => {
      const reached: number[] = [];
      document.addEventListener('click', ({ detail }) => reached.push(detail));
      return reached;
    });
    await button(page, 'Menu').dblclick();
    await expect(menu(page)).toBeVisible();
    expect(await clicks.jsonValue()).toEqual([1]);
  });

  await test.step('a slow second click does not reach Exit The Program either', async () => {
    const box = await button(page, 'Exit The Program').boundingBox();
    const spot = [box.x + box.width / 2, box.y + box.height / 2] as const;
    await page.keyboard.press('g');
    await expect(page.getByRole('dialog')).toBeVisible();
    await page.mouse.click(...spot);
    await page.keyboard.press('F3');
    await expect(page.getByRole('dialog')).toBeHidden();
    await page.mouse.click(...spot);
    await app.settle();
    await expect(menu(page)).toBeVisible();
  });

  await test.step('on Home it does not go on to Exit', async () => {
    await button(keyBar(page), /Home$/).dblclick();
    await app.settle();
    await expect(title(page)).toHaveText('Guesswork');
  });

  await test.step('nor does a slow second click on Home', async () => {
    await page.keyboard.press('1');
    await button(keyBar(page), /Home$/).click();
    await expect(title(page)).toHaveText('Guesswork');
    await page.mouse.down();
    await page.mouse.up();
    await app.settle();
    await expect(title(page)).toHaveText('Guesswork');
  });

  await test.step('on a digit it types two', async () => {
    await card(page, 'You Guess It').click();
    await button(page.getByRole('group', { name: 'Keypad' }), '7').dblclick();
    await expect(entry(page)).toHaveValue('77');
  });

  await test.step('on Answer it gives one answer', async () => {
    await playTogether(page, "I'll guess yours");
    await slowDoubleClick(button(page, /^Answer/), () =>
      expect(status(page)).toHaveText(/^Is it (?!0123)/),
    );
    await expect(guesses(page)).toHaveCount(1);
    await goHome(page);
  });

  await test.step('on Next word it guesses no letter, and on Show a letter it shows one', async () => {
    await openGame(page, 'Hangman');
    await newGame(page);
    await solveWord(app);
    await slowDoubleClick(button(page, 'Next word'), () => expect(keyboard(page)).toBeVisible());
    await expect(keyboard(page).getByRole('button', { disabled: true })).toHaveCount(0);
    await button(page, 'Show a letter').dblclick();
    await expectMissesLeft(page, 10);
  });
});

test("a held W, or a second one, types nothing into the next setter's secret", async ({ app }) => {
  const page = await app.start('--game', 'party');
  await takeClock(page);
  await button(page, 'Start the match').click();
  await setPartyWord(page, 'ox');
  await typeToEnd(page, 'ox');
  const secret = page.getByLabel('Secret word');
  await page.keyboard.down('w');
  await expect(secret).toBeFocused();
  for (let repeats = 0; repeats < 4; repeats++) await page.keyboard.down('w');
  await page.keyboard.up('w');
  await page.keyboard.type('wowl');
  await button(page, 'Peek').click();
  await expect(secret).toHaveValue('owl');
  await page.keyboard.type('s');
  await expect(secret).toHaveValue('owls');
});

test('a child gives a name by mouse, and help in a game begins with how to play', async ({
  app,
}) => {
  const page = await app.start('--game', 'children');
  await button(page, 'New/First Game').click();
  const naming = dialog(page, 'Who is playing?');
  for (const key of ['On-screen keys', 'M', 'I', 'A', 'OK']) await button(naming, key).click();
  await expect(page.getByRole('main').locator('header')).toContainText('MIA');

  await expect(button(page, 'Pause')).toBeVisible();
  await button(keyBar(page), /Help$/).click();
  await expect(dialog(page, 'Help').getByRole('heading', { level: 3 })).toHaveText(
    'Finding the word',
  );
});
