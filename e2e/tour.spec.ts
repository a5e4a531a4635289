import { join } from 'node:path';
import { auditor } from './support/access-faults';
import { expect, type Guesswork } from './support/app';
import { pseudoLanguage, showLanguage } from './support/languages';
import { layoutFaults } from './support/layout-faults';
import { SIZES, USUAL_LOOK } from './support/looks';
import { FAKE_MICROPHONE } from './support/microphone';
import { hostsIn, test } from './support/net-log';
import { openGame } from './support/play';
import { policyWatcher } from './support/policy-faults';
import { FAMILY } from './tour/household';
import { LEGS, walk } from './tour/tour';

// Dark differs from light only in colour.
const LOOKS = [
  { theme: 'light', textSize: 200 },
  { theme: 'contrast', textSize: 100 },
  { theme: '1994', textSize: 100 },
  USUAL_LOOK,
];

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

/** Gives a function that lists what is wrong with the panel on screen. */
async function inspector(app: Guesswork) {
  const { page } = app;
  const policyFaults = await policyWatcher(page);
  const accessFaults = await auditor(page);
  const untranslated = await pseudoLanguage(app, FAMILY);
  return async () => {
    const faults: string[] = [];
    const note = (where: string, found: string[]) =>
      faults.push(...found.map((one) => `${where}: ${one}`));
    for (const [width, height] of SIZES.toReversed()) {
      await app.resize(width, height);
      note(`${width}x${height}`, await layoutFaults(page, LOOKS));
    }
    note('WCAG', await accessFaults());
    for (const locale of ['de', 'ar']) {
      await showLanguage(app, locale);
      note(locale, await layoutFaults(page));
    }
    note('outside the catalogue', await untranslated());
    await showLanguage(app, 'en-US');
    note('console', policyFaults());
    return faults;
  };
}

test.describe('every panel fits, meets WCAG 2.2 AA, has the focus, is translated and stays offline', () => {
  for (const leg of LEGS) {
    test(`leg ${leg}`, async ({ app, server }) => {
      const log = join(app.folder, 'net-log.json');
      const page = await app.start(`--log-net-log=${log}`, FAKE_MICROPHONE);
      const requestsTried = await watchRequests(app, server.url);
      const faults = await inspector(app);

      await walk(leg, app, (panel) =>
        test.step(panel, async () => {
          await expect(page.locator(':focus'), `the focus on ${panel}`).toBeVisible();
          expect.soft(await faults(), `the faults of ${panel}`).toEqual([]);
        }),
      );

      // One request of the test's own shows that both records would have seen any other.
      const request = () =>
        app.inMain(async ({ net }, url) => void (await net.fetch(url)), server.url);
      await request();
      expect(await requestsTried()).toEqual([server.url]);
      // Events are written in order and in batches, so more of them push the tour's into the file.
      await expect.poll(() => request().then(() => hostsIn(log))).toContain(server.host);
      await app.electron.close();
      expect(hostsIn(log)).toEqual([server.host]);
    });
  }
});

test("the tour's checks notice each kind of fault", async ({ app }) => {
  const page = await app.start();
  const faults = await inspector(app);
  await page.evaluate(() => {
    document.querySelector('nav')?.append('Keep playing');
    document.body.setAttribute('style', 'color: red');
    document.querySelector('h1')?.style.setProperty('color', 'var(--paper-deep)');
    document.querySelector('img')?.removeAttribute('alt');
  });
  const found = await faults();
  expect(found.filter((fault) => fault.startsWith('outside'))).toEqual([
    'outside the catalogue: Keep playing',
  ]);
  for (const fault of [
    'console: Applying inline style violates',
    'dark, 100%: color-contrast',
    'light, 100%: color-contrast',
    'light, 100%: image-alt',
  ]) {
    expect(found.join('\n')).toContain(fault);
  }

  await page.evaluate(() => {
    const [first, second] = document.querySelectorAll<HTMLElement>('main li button');
    first.querySelector('strong')?.style.setProperty('translate', '-100%');
    second.querySelector('strong')?.style.setProperty('margin-bottom', '-1.2em');
    document.querySelector<HTMLElement>('nav button')?.style.setProperty('min-height', '0');
    document.querySelector<HTMLElement>('nav button')?.style.setProperty('align-self', 'center');
    document.querySelector('h1')?.style.setProperty('width', '1em');
  });
  const misfits = (await layoutFaults(page)).join('\n');
  for (const fault of [
    'spills out',
    'overlaps',
    'under 44px',
    'broken across lines',
    'panel scrolls',
  ]) {
    expect(misfits).toContain(fault);
  }

  await openGame(page, 'You Guess It');
  await page.locator('header:visible').evaluate(({ style }) => (style.minHeight = '90vh'));
  expect((await layoutFaults(page)).join('\n')).toMatch(/"Keypad" is \d+px out of view/);
});
