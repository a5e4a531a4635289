import type { Page } from '@playwright/test';
import { setTimeout as rest } from 'node:timers/promises';

export interface KeyTime {
  /** A letter or a number played or typed, as against a key that opens, closes or begins something. */
  isMove: boolean;
  /** To the frame that follows the key. Chromium rounds this to 8 ms. */
  shownMs: number;
  /** To the frame with the heading of the panel or dialog that the key opened, if it opened one. */
  openedMs?: number;
}

/** Chromium's own timing of every key that is pressed while `type` runs. */
export async function keyTimes(page: Page, type: () => Promise<void>): Promise<KeyTime[]> {
  const record = await page.evaluateHandle(() => {
    const pressed = new Map<number, KeyTime>();
    addEventListener(
      'keydown',
      ({ key, timeStamp }: KeyboardEvent) => {
        const isInPlay = document.querySelector('input:focus, [aria-label=Keyboard]') !== null;
        const isTyped = key.length === 1 || (key === 'Enter' && !!document.querySelector('.table'));
        // Keys shown in under 16 ms are not reported, so each starts at that figure.
        pressed.set(timeStamp, { isMove: isInPlay && isTyped, shownMs: 16 });
      },
      true,
    );
    new PerformanceObserver((list) => {
      for (const { name, startTime, duration } of list.getEntries()) {
        const key = pressed.get(startTime);
        if (name === 'keydown' && key) key.shownMs = duration;
      }
    }).observe({ type: 'event', durationThreshold: 16 });

    new MutationObserver(() => {
      for (const heading of document.querySelectorAll(':is(h1, dialog h2):not([elementtiming])'))
        heading.setAttribute('elementtiming', 'heading');
    }).observe(document.body, { childList: true, subtree: true });
    new PerformanceObserver((list) => {
      for (const { startTime } of list.getEntries()) {
        const latest = [...pressed].findLast(([pressedAt]) => pressedAt < startTime);
        if (latest) latest[1].openedMs ??= Math.round(startTime - latest[0]);
      }
    }).observe({ type: 'element' });
    return pressed;
  });
  await type();
  await rest(500);
  return record.evaluate((pressed) => [...pressed.values()]);
}
