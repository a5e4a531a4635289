import { expect, type Guesswork } from '../../support/app';
import { button, guess, openGame, openDetails } from '../../support/play';
import { secretOfSafe } from '../../support/safes';
import { addFamily } from '../household';
import { dialogStop, helpStops, type Stop } from '../stops';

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
  await expect(button(page, 'Close the hint')).toBeVisible();
  await stop('safe-hint');
  await helpStops(app, stop, 'safes', [3]);
  for (let opened = 0; opened < 5; opened++) {
    if (opened > 0) await button(page, 'Next safe').click();
    await guess(page, await secretOfSafe(app, 10));
  }
  await expect(button(page, 'Master of the safes')).toBeEnabled();
  await stop('safe-sticker');
  await dialogStop(app, stop, 'safes-finale', 'Master of the safes');
  await button(page, /^Level 7:/).click();
  const hint = page
    .getByRole('region', { name: 'Board' })
    .locator('p', { hasText: / So |What if/ });
  for (let said = await hint.innerText(); !/ But /.test(said); said = await hint.innerText()) {
    await button(page, 'Next').click();
    await expect(hint).not.toHaveText(said, { useInnerText: true });
  }
  await stop('safe-case');
  await page.keyboard.press('F3');
  await button(page, 'Progress').click();
  await openDetails(page, 'Safes');
  await expect(page.getByRole('list', { name: 'Ideas that the guesses point to' })).toBeVisible();
  await stop('progress-safes');
}
