import { setTimeout as rest } from 'node:timers/promises';
import { median, percentile, report } from '../../scripts/bench/figures';
import { ROOT } from '../../scripts/setup/commands.mjs';
import { lettersOf, wrongLetters } from '../support/play';
import { keyTimes, type KeyTime } from './key-times';
import { GAMES, NAMED, press, win, winAgain } from './playing';
import { bareApp, withPage, type Debugged } from './running';

const TWO_FRAMES_MS = 2000 / 60;
/** No whole number of frames, or every key of a game would land at the same point in one. */
const KEY_GAP_MS = 204;
/** Outlasts the pause that follows a win. */
const CHEER_MS = 600;
const ROUNDS = 4;

const steer = (...keys: string[]) => press(keys, 2 * KEY_GAP_MS);

/** From Home, plays a match of two words, and comes back to the panel that sets one up. */
async function playParty({ page }: Debugged) {
  await steer('5', 'Return');
  for (const word of ['planet', 'biscuit']) {
    await press([...word], KEY_GAP_MS);
    await steer('Return');
    await press([...wrongLetters(word, 5), ...lettersOf(word)], KEY_GAP_MS);
    await rest(CHEER_MS);
    await steer('Return');
  }
  await page.waitForFunction(() => document.querySelector('form#party'));
}

async function playEverything(app: Debugged) {
  for (let round = 0; round < ROUNDS; round++) {
    for (const game of GAMES) {
      await win(app, game, KEY_GAP_MS);
      await rest(CHEER_MS);
      await winAgain(app, game, KEY_GAP_MS);
      await steer('F1', 'Escape', 'F3');
    }
    await playParty(app);
    await steer('F3');
  }
}

function spread(times: number[]) {
  return `median ${median(times)} ms, 95% within ${percentile(times, 0.95)} ms`;
}

function summary(keys: KeyTime[]) {
  const times = keys.map(({ shownMs }) => shownMs);
  const share = times.filter((time) => time <= TWO_FRAMES_MS).length / times.length;
  const text = `${(share * 100).toFixed(1)}% of ${times.length} within two frames, ${spread(times)}`;
  return { share, text };
}

export async function benchKeys() {
  const keys = await withPage(ROOT, 'keys', NAMED, (app) =>
    keyTimes(app.page, () => playEverything(app)),
  );
  const bare = await withPage(bareApp(), 'bare-data', [], ({ page }) =>
    keyTimes(page, () => press([...'0123456789'.repeat(10)], KEY_GAP_MS)),
  );
  const { share, text } = summary(keys);
  const opened = keys.flatMap(({ openedMs }) => openedMs ?? []);
  report('Key press to frame', text, '95% within two frames', share >= 0.95);
  console.log(`  moves: ${summary(keys.filter(({ isMove }) => isMove)).text}`);
  console.log(`  other keys: ${summary(keys.filter(({ isMove }) => !isMove)).text}`);
  console.log(`  to the panel or dialog that ${opened.length} of those open: ${spread(opened)}`);
  console.log(`  in a bare window: ${summary(bare).text}`);
}
