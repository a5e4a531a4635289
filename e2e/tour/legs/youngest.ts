import { expect, type Guesswork } from '../../support/app';
import { button, openGame } from '../../support/play';
import { makeEarlyReader, pickAnimals } from '../../support/youngest';
import { addFamily } from '../household';
import type { Stop } from '../stops';

export default async function (app: Guesswork, stop: Stop) {
  const { page } = app;
  await addFamily(app);
  await makeEarlyReader(page, 'Mia');
  await stop('home-early-reader');
  await openGame(page, 'Picture Safes');
  await pickAnimals(page, '1');
  await stop('picture-safe');
  await pickAnimals(page, '2');
  await expect(button(page, 'Next safe')).toBeEnabled();
  await stop('picture-safe-opened');
}
