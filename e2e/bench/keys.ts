import type { Page } from '@playwright/test';
import { setTimeout as rest } from 'node:timers/promises';
import { median, percentile, report } from '../../scripts/bench/figures';
import { ROOT } from '../../scripts/setup/commands.mjs';
import { GAMES, NAMED, press, win } from './playing';
import { bareApp, withPage } from './running';

const TWO_FRAMES_MS = 2000 / 60;
/** No whole number of frames, or every key of a game would land at the same point in one. */
const KEY_GAP_MS = 204;
const ROUNDS = 8;

/** Chromium's own timing from each key to the frame that shows it, which it rounds to 8 ms. */
async function keyTimes(page: Page, type: () => Promise<void>) {
  const record = await page.evaluateHandle(() => {
    const pressed = new Map<number, { isMove: boolean; time: number }>();
    addEventListener(
      'keydown',
      ({ key, timeStamp }: KeyboardEvent) => {
        // This key fetches a word first, so the frame that follows it is not the one that shows it.
        if (document.querySelector('#options-menu')) return;
        const isMove = key !== 'F3' && !document.querySelector('[aria-label=Games]');
        // Keys shown in under 16 ms are not reported, so each starts at that figure.
        pressed.set(timeStamp, { isMove, time: 16 });
      },
      true,
    );
    new PerformanceObserver((list) => {
      for (const { name, startTime, duration } of list.getEntries()) {
        const key = pressed.get(startTime);
        if (name === 'keydown' && key) key.time = duration;
      }
    }).observe({ type: 'event', durationThreshold: 16 });
    return pressed;
  });
  await type();
  await rest(500);
  const keys = await record.evaluate((pressed) => [...pressed.values()]);
  const timesOf = (moves: boolean) =>
    keys.filter(({ isMove }) => isMove === moves).map(({ time }) => time);
  return { moves: timesOf(true), panelChanges: timesOf(false) };
}

function summary(times: number[]) {
  const share = times.filter((time) => time <= TWO_FRAMES_MS).length / times.length;
  const spread = `median ${median(times)} ms, 95% within ${percentile(times, 0.95)} ms`;
  return {
    share,
    text: `${(share * 100).toFixed(1)}% of ${times.length} within two frames, ${spread}`,
  };
}

export async function benchKeys() {
  const { moves, panelChanges } = await withPage(ROOT, 'keys', NAMED, (app) =>
    keyTimes(app.page, async () => {
      for (let round = 0; round < ROUNDS; round++) {
        for (const game of GAMES) {
          await win(app, game, KEY_GAP_MS);
          await press(['F3'], 2 * KEY_GAP_MS);
        }
      }
    }),
  );
  const bare = await withPage(bareApp(), 'bare-data', [], ({ page }) =>
    keyTimes(page, () => press([...'0123456789'.repeat(10)], KEY_GAP_MS)),
  );
  const { share, text } = summary(moves);
  report('Key press to frame, in a game', text, '95% within two frames', share >= 0.95);
  console.log(`  keys that open or leave a game: ${summary(panelChanges).text}`);
  console.log(`  in a bare window: ${summary(bare.moves).text}`);
}
