import { setTimeout as rest } from 'node:timers/promises';
import { ROOT } from '../../scripts/setup/commands.mjs';
import { reportRatio } from './figures';
import { withApp } from './launch';
import { GAMES, NAMED, win } from './playing';
import { memoryOf } from './processes';

/** Nothing forces a collection: this gives the app the time it would have between two games. */
const REST_MS = 30_000;

export async function benchMarathon() {
  await withApp(ROOT, 'marathon', NAMED, async (app) => {
    let played = 0;
    const memoryAfter = async (games: number) => {
      for (; played < games; played++) {
        await win(app, GAMES[played % GAMES.length]);
        await app.page.keyboard.press('F3');
      }
      await rest(REST_MS);
      return memoryOf(app.pid);
    };
    const early = await memoryAfter(10);
    reportRatio(
      'Memory after 1,000 games, beside 10',
      'MiB',
      [await memoryAfter(1000)],
      [early],
      1.1,
    );
  });
}
