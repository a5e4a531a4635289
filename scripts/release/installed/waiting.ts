import { setTimeout } from 'node:timers/promises';

const PATIENCE_MS = 90_000;
const POLL_MS = 50;
const POLLS_BEFORE_RETRY = 20;

/**
 * Waits for a condition. `attempt` is made at once, and again in case the app was not ready.
 * The gaps double, so that a stalled app is not sent enough keys to lose a word.
 */
export async function until(
  what: string,
  holds: () => unknown,
  attempt?: () => void,
): Promise<void> {
  const deadline = performance.now() + PATIENCE_MS;
  for (let polls = 0, nextTry = 0; !holds(); polls++) {
    if (performance.now() > deadline) throw new Error(`Gave up waiting until ${what}.`);
    if (polls === nextTry) {
      attempt?.();
      nextTry = 2 * nextTry + POLLS_BEFORE_RETRY;
    }
    await setTimeout(POLL_MS);
  }
}
