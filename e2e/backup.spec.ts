import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, Guesswork, test } from './support/app';
import { button, dialog, guesses, openGame } from './support/play';
import { familyFiles, notices, useSampleFamily } from './support/stored';

const everything = ({ page }: Guesswork) =>
  page.evaluate(async () => {
    const { ask } = window.guesswork;
    const { roster, saves, settings } = await ask('start');
    const progress = await Promise.all(
      roster.players.map(({ id }) => ask('progress', { playerId: id, game: 'hangman' })),
    );
    const topTen = await ask('topTen', { edition: 'hangman' });
    return { roster, saves, settings, progress, topTen, lists: await ask('lists') };
  });

test('a backup carries a family to an empty data folder', async ({ app }) => {
  const path = join(app.folder, 'family.json');
  const old = new Guesswork();
  let family;
  try {
    useSampleFamily(old);
    await old.start();
    await old.chooseFile(path);
    for (const name of [/Settings/, 'Backup']) await button(old.page, name).click();
    await button(old.page, 'Save a backup…').click();
    await expect(dialog(old.page, 'Backup')).toContainText('Everything is saved in family.json.');
    family = await everything(old);
  } finally {
    await old.dispose();
  }

  const page = await app.start();
  for (const name of [/Settings/, 'Backup']) await button(page, name).click();

  await test.step('half of the file is refused, and changes nothing', async () => {
    await app.chooseFile(app.file('half.json', readFileSync(path, 'utf8').slice(0, 2000)));
    await button(page, 'Restore a backup…').click();
    await expect(page.getByRole('alert')).toHaveText(
      'half.json is damaged, or is not a Guesswork backup. Nothing was changed.',
    );
    expect(familyFiles(app)).toEqual({});
  });

  await app.chooseFile(path);
  await button(page, 'Restore a backup…').click();
  const question = dialog(page, 'Restore this backup?');
  await expect(question.getByRole('listitem')).toHaveText([
    '2 players: Mia and Sam',
    '5 results, one for each game or word played',
    '1 word list of your own',
    '1 Top Ten entry',
  ]);
  await button(question, 'Restore').click();
  await expect(page.getByText('The backup is restored.')).toContainText('before-restore-1');
  await page.keyboard.press('Escape');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('radio', { name: 'Mia' })).toBeChecked();
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await openGame(page, 'You Guess It');
  await expect(guesses(page)).toHaveCount(2);

  await app.restart();
  expect(await everything(app)).toEqual(family);
  await expect(notices(app.page)).toBeHidden();
});
