// @vitest-environment happy-dom
import { screen, waitFor } from '@testing-library/svelte';
import { expect, it } from 'vitest';
import { safeAt } from '../../../shared/games/safes/ladder';
import { button, click, fill, news, openApp } from '../../shell/test-app';

const ON_SCREEN = { ignore: '.unseen *' };

async function openLevel(name: RegExp, level: number) {
  const opened = await openApp({ player: 'Mia', game: 'safes' });
  await click(name);
  await screen.findByLabelText('Your guess');
  return { ...opened, ...safeAt(opened.app.household.saveOf('safes'), level) };
}

async function tryNumber(number: string) {
  await fill('Your guess', number);
  await click('Open');
}

it('talks a beginner through the first safe, at no cost in stars', async () => {
  const { secret } = await openLevel(/^Level 1:/, 1);
  await click('Next');
  await tryNumber(secret);
  expect(news()).toBe(`It opens with ${secret}! 3 stars.`);
  await click('Levels');
  await button('Level 1: 1 safe opened, 3 stars');
  expect(news()).toContain('Open 4 more safes on level 1');
});

it('says which row rules out a wrong try, and takes a star for it', async () => {
  const { secret, guesses } = await openLevel(/^Level 3,/, 3);
  await tryNumber(guesses[0]);
  expect(news()).toBe(`Not ${guesses[0]}. Have another look.`);
  await screen.findByText(new RegExp(`^It cannot be ${guesses[0]}: guess 1 would`), ON_SCREEN);
  await tryNumber(secret);
  expect(news()).toBe(`It opens with ${secret}! 2 stars. Level 3 is unlocked!`);
});

it('takes nothing for a try that is too short', async () => {
  const { secret } = await openLevel(/^Level 3,/, 3);
  await tryNumber(secret[0]);
  await screen.findByText(/^The number needs \d digits, and you have 1\.$/, ON_SCREEN);
  await tryNumber(secret);
  expect(news()).toContain('3 stars');
});

it('charges once for a hint, however often it is looked at, and remembers that tomorrow', async () => {
  const { secret, folder } = await openLevel(/^Level 3,/, 3);
  for (let look = 0; look < 3; look++) await click('Hint', 'Close the hint');
  await openApp({ game: 'safes' }, folder);
  await click(/^Level 3,/);
  await tryNumber(secret);
  expect(news()).toContain('2 stars');
});

it('keeps a safe and its half-typed number while another player tries that level', async () => {
  const { app, secret } = await openLevel(/^Level 3,/, 3);
  const mia = app.household.player.id;
  await fill('Your guess', secret[0]);
  await click('Levels');
  await app.household.add('Sam');
  await click(/^Level 3,/);
  expect((await screen.findByLabelText('Your guess')).value).toBe('');
  await click('Levels');
  await app.household.select(mia);
  await click(/^Level 3,/);
  await waitFor(() => expect(screen.getByLabelText('Your guess').value).toBe(secret[0]));
  await tryNumber(secret);
  expect(news()).toContain(`It opens with ${secret}!`);
});

it('ends the last level with its sticker and the finale, and shows them in Progress', async () => {
  const { app } = await openLevel(/^Level 10,/, 10);
  const secret = () => safeAt(app.household.saveOf('safes'), 10).secret;
  for (let opened = 0; opened < 4; opened++) {
    app.household.play('safes', { type: 'type', level: 10, draft: secret() });
    app.household.play('safes', { type: 'try', level: 10 });
    app.household.play('safes', { type: 'begin', level: 10 });
  }
  await button('Open');
  await tryNumber(secret());
  expect(news()).toContain('You win this level’s sticker!');
  await waitFor(async () => {
    await click('Master of the safes');
    screen.getByRole('dialog', { name: 'Master of the safes' });
  });
  await click('Close', 'Home', 'Progress');
  await click(/Safes opened: 5, with 15 stars, up to level 10\./);
  await screen.findByText('100% (5 of 5)');
  await click('Back to “Progress”', 'Sticker album');
  await screen.findByRole('list', { name: 'More pictures' });
  expect(screen.getByRole('list', { name: 'More pictures' }).textContent).toContain('Step by step');
});
