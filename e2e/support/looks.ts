import type { Page } from '@playwright/test';

export const SIZES = [
  [800, 600],
  [1920, 1080],
];

export interface Look {
  theme: string;
  /** In percent. */
  textSize: number;
}

export const USUAL_LOOK: Look = { theme: 'light', textSize: 100 };

type Check<One> = (look: One) => string[] | Promise<string[]>;

/** Runs in the page. */
async function checkEach<One extends Look>(looks: One[], check: Check<One>) {
  const faults: string[] = [];
  for (const look of looks) {
    document.documentElement.dataset.theme = look.theme;
    document.documentElement.style.setProperty('--text-scale', String(look.textSize / 100));
    // Laying out is what asks for the theme's font.
    document.body.getBoundingClientRect();
    await document.fonts.ready;
    for (const animation of document.getAnimations()) animation.finish();
    for (const fault of await check(look))
      faults.push(`${look.theme}, ${look.textSize}%: ${fault}`);
  }
  return faults;
}

/**
 * Runs `check` in the page under each look, and leaves the last one showing. It is all one call,
 * because the window is painted between calls, which costs more than a check does.
 */
export function faultsInLooks<One extends Look>(page: Page, looks: One[], check: Check<One>) {
  return page.evaluate<string[]>(`(${checkEach})(${JSON.stringify(looks)}, ${check})`);
}
