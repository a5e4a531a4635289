import { AxeBuilder } from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { THEMES } from '../../shared/players/theme';
import { faultsInLooks, USUAL_LOOK, type Look } from './looks';

/** Runs in the page. */
async function audit({ theme }: Look): Promise<string[]> {
  const { violations } = await Reflect.get(window, 'axe').run({
    // A theme changes colours and type, and nothing that the other rules look at.
    runOnly:
      theme === 'light'
        ? { type: 'tag', values: ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'] }
        : { type: 'rule', values: ['color-contrast'] },
    resultTypes: ['violations'],
    selectors: false,
    // Tiles and keys hold one character, which axe would pass over.
    checks: { 'color-contrast': { options: { ignoreLength: true } } },
  });
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html }) => `${id}: ${html.slice(0, 120)}`),
  );
}

/**
 * Runs in the page, and gives the way to undo it. Scenery runs far past its frame. axe misses that
 * it is clipped, takes it to cover the text, and would then judge no contrast at all. Hiding it
 * would do, but axe spends most of its time walking through it.
 */
function emptyDrawings() {
  const emptied = [...document.querySelectorAll('svg:not(svg *)')].map((drawing) => {
    const parts = new DocumentFragment();
    parts.append(...drawing.childNodes);
    return () => drawing.append(parts);
  });
  return () => emptied.forEach((refill) => refill());
}

/** Gives a function that lists the violations of WCAG 2.2 AA on screen, in every theme. */
export async function auditor(page: Page) {
  // This leaves axe in the page.
  await new AxeBuilder({ page }).setLegacyMode().withRules('document-title').analyze();
  const looks = THEMES.toReversed().map((theme) => ({ ...USUAL_LOOK, theme }));
  return async () => {
    const refill = await page.evaluateHandle(emptyDrawings);
    const faults = await faultsInLooks(page, looks, audit);
    await refill.evaluate((undo) => undo());
    return faults;
  };
}
