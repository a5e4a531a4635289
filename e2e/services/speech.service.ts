import { expect } from '../support/app';
import { alert, button, closeDialog, status } from '../support/play';
import { asGrownUp, openWords, write } from '../support/spelling';
import { test } from './daemons';

const SETTINGS = `LogLevel 5
AudioOutputMethod "libao"
AddModule "espeak-ng" "sd_espeak-ng" "/etc/speech-dispatcher/modules/espeak-ng.conf"
`;

test('speech-dispatcher dictates a test in the chosen voice, and its loss is noticed', async ({
  app,
  daemon,
}) => {
  daemon.write('.libao', 'default_driver=null\n');
  daemon.write('settings/speechd.conf', SETTINGS);
  await daemon.start(
    'speech-dispatcher',
    ...['--run-single', '--timeout', '0', '--config-dir', daemon.path('settings')],
    ...['--socket-path', daemon.socket, '--log-dir', daemon.folder],
  );
  /** The last word that the service was given, and the voice that it had been set to. */
  const lastSaid = () => {
    const log = daemon.read('speech-dispatcher.log');
    const last = (pattern: RegExp) => [...log.matchAll(pattern)].at(-1)?.[1];
    return [last(/Queueing message \|(.*?)\|/g), last(/SYNTHESIS_VOICE "?([^"\r\n]*)/g)];
  };
  const env = { SPEECHD_ADDRESS: `unix_socket:${daemon.socket}` };
  const page = await app.startWith({ env }, '--game', 'spelling');
  await openWords(app, 'Week.txt', 'although\nbelieve\nbecause');
  await asGrownUp(page, 'Take a test');
  await expect(status(page)).toContainText('Listen, then write it.');
  await expect.poll(lastSaid).toEqual(['although', 'English (America)']);

  await test.step('the family chooses among a few plain voices', async () => {
    for (const name of [/Settings/, 'Voice']) await button(page, name).click();
    const voices = page.getByRole('combobox', { name: 'English' });
    await voices.selectOption('English (Scotland) espeak-ng');
    expect(await voices.getByRole('option').count()).toBeLessThan(20);
    await closeDialog(page);
    await closeDialog(page);
    await page.getByRole('textbox').click();
    await write(page, 'although');
    await expect.poll(lastSaid).toEqual(['believe', 'English (Scotland)']);
    await expect(alert(page)).toBeHidden();
  });

  await test.step('with the service gone, the child is not told to listen', async () => {
    await daemon.stop();
    await write(page, 'believe');
    await expect(alert(page)).toContainText('voice did not work');
    await expect(status(page)).toContainText('Ask a grown-up');
  });
});
