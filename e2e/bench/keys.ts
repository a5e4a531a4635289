import type { Page } from '@playwright/test';
import { setTimeout as rest } from 'node:timers/promises';
import { ROOT } from '../../scripts/setup/commands.mjs';
import { percentile, report } from './figures';
import { bareApp, withApp } from './launch';
import { GAMES, NAMED, win } from './playing';

const TWO_FRAMES_MS = 2000 / 60;
const KEY_GAP_MS = 200;
const ROUNDS = 4;

/** Chromium's own timing from each key to the frame that shows it, which it rounds to 8 ms. */
async function keyTimes(page: Page, type: () => Promise<void>) {
  const record = await page.evaluateHandle(() => {
    const pressed = new Map<number, number>();
    const board = '[aria-label=Keyboard], input:not([type])';
    // Keys shown in under 16 ms are not reported, so each starts at that figure.
    addEventListener(
      'keydown',
      (event) =>
        event.key !== 'F3' && document.querySelector(board) && pressed.set(event.timeStamp, 16),
      true,
    );
    new PerformanceObserver((list) => {
      for (const { name, startTime, duration } of list.getEntries()) {
        if (name === 'keydown' && pressed.has(startTime)) pressed.set(startTime, duration);
      }
    }).observe({ type: 'event', durationThreshold: 16 });
    return pressed;
  });
  await type();
  await rest(500);
  return record.evaluate((pressed) => [...pressed.values()]);
}

function summary(times: number[]) {
  const share = times.filter((time) => time <= TWO_FRAMES_MS).length / times.length;
  return {
    share,
    text: `${(share * 100).toFixed(1)}% of ${times.length} within two frames, 95% within ${percentile(times, 0.95)} ms`,
  };
}

export async function benchKeys() {
  const ours = await withApp(ROOT, 'keys', NAMED, (app) =>
    keyTimes(app.page, async () => {
      for (let round = 0; round < ROUNDS; round++) {
        for (const game of GAMES) {
          await win(app, game, KEY_GAP_MS);
          await app.page.keyboard.press('F3');
        }
      }
    }),
  );
  const bare = await withApp(bareApp(), 'bare-data', [], ({ page }) =>
    keyTimes(page, () => page.keyboard.type('0123456789'.repeat(10), { delay: KEY_GAP_MS })),
  );
  const { share, text } = summary(ours);
  report('Key press to frame', text, '95% within two frames', share >= 0.95);
  console.log(`  in a bare window: ${summary(bare).text}`);
}
