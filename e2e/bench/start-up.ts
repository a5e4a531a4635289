import { setTimeout as rest } from 'node:timers/promises';
import { ROOT } from '../../scripts/setup/commands.mjs';
import { reportRatio } from './figures';
import { bareApp, withApp, type Running } from './launch';
import { NAMED, until, win } from './playing';
import { memoryOf } from './processes';

const LAUNCHES = 15;
const GAMES_MEASURED = 3;

/** Takes turns between the measures, after one round that warms the disk cache and is dropped. */
export async function alternate<T>(rounds: number, ...measures: (() => Promise<T>)[]) {
  const figures = measures.map((): T[] => []);
  for (let round = 0; round <= rounds; round++) {
    for (const [place, measure] of measures.entries()) figures[place].push(await measure());
  }
  return figures.map((each) => each.slice(1));
}

export async function timeToHome({ page, launchMs }: Running) {
  await page.keyboard.press('3');
  await until(page, '#options-menu');
  return launchMs;
}

export async function benchLaunch() {
  const [ours, bare] = await alternate(
    LAUNCHES,
    () => withApp(ROOT, 'launch', [], timeToHome),
    () => withApp(bareApp(), 'bare-data', [], async ({ launchMs }) => launchMs),
  );
  reportRatio('Launch to Home, beside a bare window', 'ms', ours, bare, 1.2);
}

/** Chromium keeps an animation's layers for some seconds after it ends, so this looks twice. */
async function memoryOverTime({ pid }: Running) {
  const soon = await rest(3000).then(() => memoryOf(pid));
  return { '3 s': soon, '10 s': await rest(7000).then(() => memoryOf(pid)) };
}

export async function benchMemory() {
  const inGame = (game: 'bagels' | 'children') => () =>
    withApp(ROOT, 'memory', NAMED, (app) => win(app, game, 100).then(() => memoryOverTime(app)));
  const [bagels, children, bare] = await alternate(
    GAMES_MEASURED,
    inGame('bagels'),
    inGame('children'),
    () => withApp(bareApp(), 'bare-data', [], memoryOverTime),
  );
  for (const [game, runs] of Object.entries({
    'Bagels with sound': bagels,
    "Children's Hangman": children,
  })) {
    for (const wait of ['3 s', '10 s'] as const) {
      const [ours, baseline] = [runs, bare].map((each) => each.map((run) => run[wait]));
      reportRatio(
        `Memory in ${game}, ${wait} after a win, beside a bare window`,
        'MiB',
        ours,
        baseline,
        1.2,
      );
    }
  }
}
