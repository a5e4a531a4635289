import { execFileSync } from 'node:child_process';
import { chmodSync, mkdirSync } from 'node:fs';
import { expect } from '../support/app';
import { readPdf } from '../support/paper';
import { alert, button, dialog, radio } from '../support/play';
import { asGrownUp, openWords } from '../support/spelling';
import { activeWindow, xdotool } from '../support/x11';
import { test, type Daemon } from './daemons';

const PDF_DRIVER = '/usr/share/ppd/cupsfilters/Generic-PDF_Printer-PDF.ppd';

async function startCups(daemon: Daemon) {
  // Started by root, CUPS runs its filters as another user.
  chmodSync(daemon.folder, 0o755);
  const folders = ['ServerRoot', 'RequestRoot', 'CacheDir', 'StateDir', 'TempDir'];
  for (const name of folders) mkdirSync(daemon.path(name));
  chmodSync(daemon.path('TempDir'), 0o1777);
  const places = [...folders, 'AccessLog', 'ErrorLog', 'PageLog', 'Printcap'];
  const lines = places.map((name) => `${name} ${daemon.path(name)}`);
  daemon.write('cups-files.conf', [...lines, 'FileDevice Yes', ''].join('\n'));
  daemon.write(
    'cupsd.conf',
    `Listen ${daemon.socket}\nBrowsing No\n<Policy default>\n<Limit All>\nOrder deny,allow\n</Limit>\n</Policy>\n`,
  );
  const [main, files] = [daemon.path('cupsd.conf'), daemon.path('cups-files.conf')];
  await daemon.start('cupsd', '-f', '-c', main, '-s', files);
}

test('a sheet reaches a CUPS queue on its paper, and a PDF’s follows the region until it is chosen', async ({
  app,
  daemon,
}) => {
  await startCups(daemon);
  const env = { CUPS_SERVER: daemon.socket, LC_ALL: '', LC_PAPER: 'en_CA.UTF-8' };
  const cups = (command: string, ...args: string[]) =>
    execFileSync(command, ['-h', daemon.socket, ...args], { encoding: 'utf8', stdio: 'pipe' });
  let page = await app.startWith({ env }, '--game', 'spelling');
  await openWords(app, 'Week.txt', 'although\nbelieve');
  await asGrownUp(page, 'Print');

  await test.step('with no printer, it says so', async () => {
    await button(page, 'Print…').click();
    await expect(alert(page)).toHaveText(/^No printer is set up on this computer/);
  });

  const output = daemon.path('printed.pdf');
  cups('/usr/sbin/lpadmin', '-p', 'PDF', '-E', '-v', `file://${output}`, '-P', PDF_DRIVER);
  cups('/usr/sbin/lpadmin', '-d', 'PDF');

  async function print(job: number, paper: string) {
    cups('/usr/sbin/lpadmin', '-p', 'PDF', '-o', `PageSize=${paper}`);
    // The page answers nothing while the system's dialog is open.
    await button(page, 'Print…').click({ noWaitAfter: true });
    // The system's dialog takes no notice of its Print key until it has heard from the printer.
    await expect(() => {
      if (activeWindow() === 'Print') xdotool('key', 'alt+p');
      expect(cups('lpstat', '-W', 'completed', '-o')).toContain(`PDF-${job}`);
    }).toPass({ timeout: 40_000 });
    await expect(dialog(page, 'Print')).toContainText('It has gone to the printer.');
    return readPdf(output);
  }

  const text = expect.stringMatching(/although.*believe/s);
  await expect(radio(page, 'Letter')).toBeChecked();
  expect(await print(1, 'Letter')).toEqual({ pages: 1, paper: 'Letter', text });

  await radio(page, 'A4').check();
  await app.settle();
  await app.electron.close();
  page = await app.startWith({ env }, '--game', 'spelling');
  await asGrownUp(page, 'Print');
  await expect(radio(page, 'A4')).toBeChecked();
  expect(await print(2, 'A4')).toEqual({ pages: 1, paper: 'A4', text });
});
