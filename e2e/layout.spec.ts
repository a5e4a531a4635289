import { expect, test } from './support/app';
import { layoutFaults } from './support/layout-faults';
import { SIZES, showTextSize, showTheme, tour } from './support/tour';

test('no panel clips or overlaps its worst content, small or large', async ({ app }) => {
  test.slow();
  const page = await app.start();
  const faults: string[] = [];
  await tour(app, async (panel) => {
    for (const [width, height] of SIZES) {
      await app.resize(width, height);
      // Dark differs from light only in colour.
      for (const [theme, textSize] of [
        ['light', 100],
        ['contrast', 100],
        ['1994', 100],
        ['light', 200],
      ] as const) {
        await showTextSize(app, textSize);
        await showTheme(app, theme);
        const found = await layoutFaults(page, { panelMayScroll: textSize > 100 });
        faults.push(
          ...found.map((fault) => `${panel}, ${width}, ${theme}, ${textSize}%: ${fault}`),
        );
      }
      await showTextSize(app, 100);
    }
  });
  expect(faults).toEqual([]);
});

test('the layout check notices each kind of fault', async ({ app }) => {
  const page = await app.start();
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
