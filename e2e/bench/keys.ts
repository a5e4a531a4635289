import type { Page } from '@playwright/test';
import { setTimeout as rest } from 'node:timers/promises';
import { alternate, median, reportRatio } from '../../scripts/bench/figures';
import { ROOT } from '../../scripts/setup/commands.mjs';
import { NAMED, press } from './playing';
import { releasedApp } from './released';
import { withPage } from './running';

/** Long enough for a panel to finish, and no whole number of frames. */
const KEY_GAP_MS = 408;
const LAPS = 3;
const TURNS = 3;

/** From Home and back to it. Each key opens or closes a panel or a dialog. */
const LAP = '1 F1 Escape F3 2 F3 3 a Escape F3 4 a F1 Escape F3 5 F3'.split(' ');
const FIRST_OPENINGS = [...'12345'].map((key) => LAP.indexOf(key));

/**
 * From each key going down to the screen showing the last change that it led to. Every change
 * adds a dot to the page, and Chromium's Element Timing says when that dot was shown.
 */
async function timesToFinish(page: Page, keys: string[]) {
  const times = await page.evaluateHandle(() => {
    const presses: { at: number; ms?: number }[] = [];
    const dots = document.documentElement.appendChild(document.createElement('div'));
    dots.addEventListener('change', () => {
      const dot = Object.assign(document.createElement('p'), { textContent: '.' });
      dot.style.cssText = 'position: fixed; top: 0; margin: 0';
      dot.setAttribute('elementtiming', 'dot');
      dots.replaceChildren(dot);
    });
    addEventListener('keydown', ({ timeStamp }) => presses.push({ at: timeStamp }), true);
    addEventListener('input', () => dots.dispatchEvent(new Event('change')));
    const changes = { subtree: true, childList: true, characterData: true, attributes: true };
    new MutationObserver(() => dots.dispatchEvent(new Event('change'))).observe(
      document.body,
      changes,
    );
    new PerformanceObserver((list) => {
      for (const entry of list.getEntries()) {
        const press = presses.findLast(({ at }) => at < entry.startTime);
        if (press) press.ms = entry.startTime - press.at;
      }
    }).observe({ type: 'element' });
    return presses;
  });
  await press(keys, KEY_GAP_MS);
  await rest(KEY_GAP_MS);
  const shown = (await times.jsonValue()).flatMap(({ ms }) => ms ?? []);
  if (shown.length !== keys.length)
    throw new Error(`Only ${shown.length} of ${keys.length} keys showed.`);
  return shown;
}

export async function benchKeys() {
  const keys = Array(LAPS).fill(LAP).flat();
  const playIn = (app: string, data: string) => () =>
    withPage(app, data, NAMED, ({ page }) => timesToFinish(page, keys));
  const [ours, released] = await alternate(
    TURNS,
    playIn(ROOT, 'keys'),
    playIn(releasedApp(), 'released-keys'),
  );
  const measure = 'A key to its finished panel, beside the released commit';
  reportRatio(measure, 'ms', ours.flat(), released.flat(), 2 / 3);
  const [first, firstThen] = [ours, released].map((turns) =>
    median(turns.flatMap((times) => times.filter((_, place) => FIRST_OPENINGS.includes(place)))),
  );
  console.log(`  First openings alone: ${first.toFixed(0)} ms against ${firstThen.toFixed(0)}`);
}
