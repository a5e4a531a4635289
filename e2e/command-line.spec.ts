import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../scripts/setup/commands.mjs';
import { expect, test } from './support/app';
import {
  alert,
  button,
  choice,
  closeDialog,
  goHome,
  keyBar,
  secretOf,
  status,
  title,
  wordInPlay,
} from './support/play';
import { chosenList, newGame } from './support/words';

test('/SHHH and /unique hold for one run, and leave the stored settings alone', async ({ app }) => {
  let page = await app.start('/SHHH', '/Unique');
  await expect(title(page)).toHaveText('You Guess It');
  await expect(button(keyBar(page), /Sound off/)).toBeVisible();
  await expect(status(page)).toContainText('They are all different');
  expect(new Set(await secretOf(app, 'guess-it')).size).toBe(4);

  page = await app.restart('--game', 'guess-it');
  await expect(button(keyBar(page), /Sound on/)).toBeVisible();
  await expect(status(page)).toContainText('They may repeat');
});

test('a shortcut can name the game, the player and a list', async ({ app }) => {
  await test.step("a relative list is taken from the caller's folder", async () => {
    app.file('Week 3.txt', 'rhythm\n');
    const page = await app.start('--game', 'children', '--player', 'Zoë Ann', 'Week 3.txt');
    await expect(title(page)).toHaveText("Children's Hangman");
    await expect(chosenList(page)).toHaveText('Week 3 1 word');
    await newGame(page);
    expect(await wordInPlay(app, 'children')).toBe('RHYTHM');
  });

  await test.step('a missing list is named, and another is offered', async () => {
    const page = await app.restart('--player', 'zoë ann', 'Week 4.txt');
    await expect(alert(page)).toContainText('“Week 4.txt” could not be opened');
    await expect(button(page, 'Open another list…')).toBeFocused();
    await closeDialog(page);
    await expect(title(page)).toHaveText('Hangman');
    await expect(chosenList(page)).toContainText('Hangman words');
  });

  await test.step('a known player is picked, not made again', async () => {
    await goHome(app.page);
    await expect(choice(app.page, 'Playing').getByRole('radio')).toHaveAccessibleName('Zoë Ann');
  });
});

test('--help and --version print and exit', ({ app }) => {
  const { version } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  expect(app.run('--version')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining(`guesswork ${version}`),
  });
  expect(app.run('--help')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('--game guess-it|bagels|hangman|children|party'),
  });
});
