import { join } from 'node:path';
import { auditor } from './support/access-faults';
import { expect, type Guesswork } from './support/app';
import { pseudoLanguage, showLanguage } from './support/languages';
import { layoutFaults } from './support/layout-faults';
import { hostsIn, test } from './support/net-log';
import { showTextSize, showTheme, SIZES, THEMES, tour } from './support/tour';

// Dark differs from light only in colour.
const LOOKS = [
  ['light', 200],
  ['contrast', 100],
  ['1994', 100],
  ['light', 100],
] as const;

/** A request that is blocked never reaches Chromium's log, and none should even be tried. */
async function watchRequests(app: Guesswork, allowed: string) {
  await app.inMain(({ session }, own) => {
    const tried: string[] = [];
    Object.assign(globalThis, { tried });
    session.defaultSession.webRequest.onBeforeRequest(({ url }, decide) => {
      const isOwn = url.startsWith('app://guesswork/');
      if (!isOwn) tried.push(url);
      decide({ cancel: !isOwn && url !== own });
    });
  }, allowed);
  return () => app.inMain(() => Reflect.get(globalThis, 'tried'));
}

test('every panel fits, meets WCAG 2.2 AA, has the focus, is translated and stays offline', async ({
  app,
  server,
}) => {
  test.setTimeout(10 * 60_000);
  const log = join(app.folder, 'net-log.json');
  const page = await app.start(`--log-net-log=${log}`);
  const requestsTried = await watchRequests(app, server.url);
  const accessFaults = await auditor(page);
  const untranslated = await pseudoLanguage(app);
  const faults: string[] = [];
  const note = (where: string, found: string[]) =>
    faults.push(...found.map((one) => `${where}: ${one}`));

  await tour(app, async (panel) => {
    await expect(page.locator(':focus'), `the focus on ${panel}`).toBeVisible();
    for (const [width, height] of SIZES.toReversed()) {
      await app.resize(width, height);
      for (const [theme, textSize] of LOOKS) {
        await showTextSize(app, textSize);
        await showTheme(app, theme);
        note(
          `${panel}, ${width}, ${theme}, ${textSize}%`,
          await layoutFaults(page, { panelMayScroll: textSize > 100 }),
        );
      }
    }
    // A theme changes colours and type, and nothing that the other rules look at.
    for (const theme of THEMES.toReversed()) {
      await showTheme(app, theme);
      note(`${panel}, ${theme}`, await accessFaults(theme === 'light' ? 'all' : 'colour'));
    }
    for (const locale of ['de', 'ar']) {
      await showLanguage(app, locale);
      note(`${panel}, ${locale}`, await layoutFaults(page));
    }
    note(`${panel}, outside the catalogue`, await untranslated());
    await showLanguage(app, 'en-US');
  });
  expect(faults).toEqual([]);

  // One request of the test's own shows that both records would have seen any other.
  const request = () => app.inMain(async ({ net }, url) => void (await net.fetch(url)), server.url);
  await request();
  expect(await requestsTried()).toEqual([server.url]);
  // Events are written in order and in batches, so more of them push the tour's into the file.
  await expect.poll(() => request().then(() => hostsIn(log))).toContain(server.host);
  await app.electron.close();
  expect(hostsIn(log)).toEqual([server.host]);
});

test("the tour's checks notice each kind of fault", async ({ app }) => {
  const page = await app.start();
  const accessFaults = await auditor(page);
  const untranslated = await pseudoLanguage(app);
  await page.evaluate(() => document.querySelector('nav')?.append('Keep playing'));
  expect(await untranslated()).toEqual(['Keep playing']);
  await showLanguage(app, 'en-US');

  await page.evaluate(() => {
    document.querySelector('h1')?.style.setProperty('color', 'var(--paper-deep)');
    document.querySelector('img')?.removeAttribute('alt');
  });
  expect((await accessFaults('colour')).join()).toContain('color-contrast');
  expect((await accessFaults('all')).join()).toMatch(/color-contrast.*image-alt/s);

  await page.evaluate(() => {
    const [first, second] = document.querySelectorAll<HTMLElement>('main li button');
    first.querySelector('strong')?.style.setProperty('margin-left', '-90px');
    second.querySelector('strong')?.style.setProperty('margin-bottom', '-1.2em');
    document.querySelector<HTMLElement>('nav button')?.style.setProperty('min-height', '0');
    document.querySelector<HTMLElement>('nav button')?.style.setProperty('align-self', 'center');
    document.querySelector('h1')?.style.setProperty('width', '1em');
  });
  const faults = (await layoutFaults(page)).join('\n');
  for (const fault of [
    'spills out',
    'overlaps',
    'under 44px',
    'broken across lines',
    'panel scrolls',
  ]) {
    expect(faults).toContain(fault);
  }
});
