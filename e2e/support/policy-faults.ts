import type { Page } from '@playwright/test';

/** Gives a function that lists what the content security policy has refused since it was last called. */
export async function policyWatcher(page: Page) {
  const logged = await page.consoleMessages();
  page.on('console', (entry) => logged.push(entry));
  return () =>
    logged
      .splice(0)
      .map((entry) => entry.text())
      .filter((text) => /Content.Security.Policy/i.test(text));
}
