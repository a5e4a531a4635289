import { AxeBuilder } from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { expect, test } from './support/app';
import { THEMES, showTheme, tour } from './support/tour';

const OPTIONS = {
  runOnly: ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'],
  resultTypes: ['violations' as const],
  // Tiles and keys hold one character, which axe would pass over.
  checks: { 'color-contrast': { options: { ignoreLength: true } } },
};

/** Gives a function that lists the violations on screen. */
async function auditor(page: Page) {
  // Scenery runs far past its frame. axe misses that it is clipped, takes it to cover the text,
  // and would then judge no contrast at all.
  await page.evaluate(() => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync('svg * { display: none }');
    document.adoptedStyleSheets = [sheet];
  });
  await new AxeBuilder({ page }).setLegacyMode().options(OPTIONS).analyze();
  return async () => {
    // axe is in the page by now, and sending it again would take longer than running it.
    const axe = new AxeBuilder({ page, axeSource: ';' }).setLegacyMode().options(OPTIONS);
    const { violations } = await axe.analyze();
    return violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html }) => `${id}: ${html.slice(0, 120)}`),
    );
  };
}

test('every panel meets WCAG 2.2 AA in every theme, and has the focus', async ({ app }) => {
  test.slow();
  const page = await app.start();
  const violations = await auditor(page);
  const faults: string[] = [];
  await tour(app, async (panel) => {
    await expect(page.locator(':focus'), `the focus on ${panel}`).toBeVisible();
    for (const theme of THEMES) {
      await showTheme(app, theme);
      faults.push(...(await violations()).map((fault) => `${panel}, ${theme}: ${fault}`));
    }
  });
  expect(faults).toEqual([]);
});

test('the accessibility check notices text that is too faint', async ({ app }) => {
  const page = await app.start();
  const violations = await auditor(page);
  await page
    .getByRole('heading', { level: 1 })
    .evaluate((title) => (title.style.color = 'var(--paper-deep)'));
  expect((await violations()).join()).toContain('color-contrast');
});
