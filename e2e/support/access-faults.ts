import { AxeBuilder } from '@axe-core/playwright';
import type { Page } from '@playwright/test';

const RULES = {
  all: { type: 'tag', values: ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'] },
  colour: { type: 'rule', values: ['color-contrast'] },
} as const;

const OPTIONS = {
  resultTypes: ['violations'],
  // Tiles and keys hold one character, which axe would pass over.
  checks: { 'color-contrast': { options: { ignoreLength: true } } },
};

/** Gives a function that lists the violations of WCAG 2.2 AA on screen. */
export async function auditor(page: Page) {
  // This leaves axe in the page.
  await new AxeBuilder({ page }).setLegacyMode().withRules('color-contrast').analyze();
  return (rules: keyof typeof RULES) =>
    page.evaluate(
      async (options) => {
        // Scenery runs far past its frame. axe misses that it is clipped, takes it to cover the
        // text, and would then judge no contrast at all.
        const sheet = new CSSStyleSheet();
        sheet.replaceSync('svg * { display: none }');
        document.adoptedStyleSheets = [sheet];
        const { violations } = await Reflect.get(window, 'axe').run(options);
        document.adoptedStyleSheets = [];
        return violations.flatMap(({ id, nodes }) =>
          nodes.map(({ html }) => `${id}: ${html.slice(0, 120)}`),
        ) as string[];
      },
      { ...OPTIONS, runOnly: RULES[rules] },
    );
}
