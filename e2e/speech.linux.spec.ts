import { once } from 'node:events';
import { createServer, type Socket } from 'node:net';
import { join } from 'node:path';
import { expect, test } from './support/app';
import { button } from './support/play';
import { xdotool } from './support/x11';

test('asks for voices only when a word is wanted, and exits although the speech service is stuck', async ({
  app,
}) => {
  const callers: Socket[] = [];
  const address = join(app.folder, 'speech.sock');
  const neverAnswers = createServer((caller) => callers.push(caller)).listen(address);
  try {
    const env = { ...process.env, SPEECHD_ADDRESS: `unix_socket:${address}` };
    const list = app.file('words.txt', 'tunnel');
    const page = await app.startWith({ env }, '--player', 'Gran', '--game', 'hangman', list);
    await expect(page.getByRole('group', { name: 'Word list' })).toContainText('1 word');
    await button(page, 'New/First Game').click();
    await page.keyboard.press('n');
    await app.settle();
    expect(callers).toEqual([]);

    await button(page, 'Say it').click();
    await expect(page.getByRole('alert')).toContainText('no voice');
    expect(callers).not.toEqual([]);
    await expect(button(page, 'Say it')).toBeHidden();

    const exited = once(app.electron.process(), 'exit');
    await page.keyboard.press('Escape');
    await expect(button(page, 'Exit The Program')).toBeVisible();
    // Playwright's own press fails if the page is gone before it is confirmed.
    xdotool('key', 'i');
    expect(await exited).toEqual([0, null]);
  } finally {
    for (const caller of callers) caller.destroy();
    neverAnswers.close();
  }
  const page = await app.start('--game', 'hangman');
  await expect(page.getByText('Your game is paused')).toBeVisible();
});
