import { expect, test } from './support/app';
import { button, card, dialog, entry, keyBar, title } from './support/play';
import { menu, newGame, solveWord, startWithWords } from './support/words';

test('a double click acts once where it changes the panel, and twice on a key', async ({ app }) => {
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

  await test.step('on Home it does not go on to Exit', async () => {
    await button(keyBar(page), /Home$/).dblclick();
    await app.settle();
    await expect(title(page)).toHaveText('Guesswork');
  });

  await test.step('on a digit it types two', async () => {
    await card(page, 'You Guess It').click();
    await button(page.getByRole('group', { name: 'Keypad' }), '7').dblclick();
    await expect(entry(page)).toHaveValue('77');
  });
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
