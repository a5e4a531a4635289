import { expect, type Guesswork } from '../../support/app';
import { button, guess, openGame } from '../../support/play';
import { secretOfSafe } from '../../support/safes';
import { addFamily } from '../household';
import { dialogStop, type Stop } from '../stops';

export default async function (app: Guesswork, stop: Stop) {
  const { page } = app;
  await addFamily(app);
  await openGame(page, 'Safes');
  await dialogStop(app, stop, 'safes-print', 'Print');
  await button(page, /^Level 1:/).click();
  await expect(button(page, 'Next')).toBeVisible();
  await stop('safe-guided');
  await guess(page, await secretOfSafe(app, 1));
  await expect(button(page, 'Next safe')).toBeEnabled();
  await stop('safe-open');
  await page.keyboard.press('Escape');
  await stop('safes-map');
  await button(page, /^Level 10,/).click();
  await button(page, 'Hint').click();
  await expect(button(page, 'Another')).toBeVisible();
  await stop('safe-hint');
}
