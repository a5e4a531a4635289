import { setTimeout as rest } from 'node:timers/promises';
import { reportRatio } from '../../scripts/bench/figures';
import { ROOT } from '../../scripts/setup/commands.mjs';
import { GAMES, NAMED, press, win } from './playing';
import { withApp } from './running';
import { memoryOf } from './usage';

const REST_MS = 30_000;

export async function benchMarathon() {
  await withApp(ROOT, 'marathon', NAMED, async (app) => {
    let played = 0;
    const memoryAfter = async (games: number) => {
      for (; played < games; played++) {
        await win(app, GAMES[played % GAMES.length]);
        await press(['F3']);
      }
      const atOnce = memoryOf(app.pid);
      await rest(REST_MS);
      return { 'at once': atOnce, 'after a rest': memoryOf(app.pid) };
    };
    const [early, late] = [await memoryAfter(10), await memoryAfter(1000)];
    for (const when of ['at once', 'after a rest'] as const) {
      const measure = `Memory after 1,000 games, beside 10, ${when}`;
      reportRatio(measure, 'MiB', [late[when]], [early[when]], 1.1);
    }
  });
}
