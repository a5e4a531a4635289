import { expect, type Guesswork } from '../../support/app';
import { button, guess, openGame, secretOf, status, wrongNumbers } from '../../support/play';
import { addFamily } from '../household';
import { dialogStop, type Stop } from '../stops';

export default async function (app: Guesswork, stop: Stop) {
  const { page } = app;
  await addFamily(app);
  await openGame(page, 'Pico Fermi Bagels');
  await guess(page, wrongNumbers(await secretOf(app, 'bagels'), 1)[0]);
  await page.getByRole('radio', { name: '5' }).check();
  await stop('bagels-way-back');
  const secret = await secretOf(app, 'bagels');
  const shuffled = [1, 2, 3, 4].map((cut) => secret.slice(cut) + secret.slice(0, cut));
  const swapped = secret.slice(0, 3) + secret[4] + secret[3];
  for (const number of [...wrongNumbers(secret, 11), ...shuffled, swapped])
    await guess(page, number);
  await stop('bagels-sixteen-rows');
  await dialogStop(app, stop, 'give-up', 'Give up');
  await dialogStop(app, stop, 'bagels-options', 'Options');
  await button(page, 'Play together').click();
  await button(page, /^I'll guess yours/).click();
  await expect(status(page)).toContainText('Is it');
  await stop('guess-yours');
  await dialogStop(app, stop, 'waiting-games', 'Waiting (2)');
  await button(page, /^Answer/).click();
  await expect(status(page)).toContainText(/^Is it/);
  await button(page, /^Answer/).click();
  await page.getByRole('textbox', { name: 'Your number' }).fill('13579');
  await stop('guess-yours-impossible');
  await page.keyboard.press('Enter');
  await stop('guess-yours-mistake');
}
