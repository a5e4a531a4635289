import { setTimeout as rest } from 'node:timers/promises';
import { alternate, reportRatio } from '../../scripts/bench/figures';
import { catalogueOf } from '../../scripts/messages/catalogues';
import { ROOT } from '../../scripts/setup/commands.mjs';
import { finish, GAMES, NAMED, win } from './playing';
import { bareApp, withApp, type Running } from './running';
import { memoryOf } from './usage';

const RUNS = 3;
const KEY_GAP_MS = 200;
const CELEBRATION_MS = 3000;
const READING_GAP_MS = 500;

async function highestWhile({ pid }: Running, activity: () => Promise<unknown>) {
  let highest = 0;
  const readings = setInterval(() => (highest = Math.max(highest, memoryOf(pid))), READING_GAP_MS);
  await activity().finally(() => clearInterval(readings));
  return highest;
}

function inGame(game: (typeof GAMES)[number]) {
  return withApp(ROOT, 'memory', NAMED, async (app) => {
    const celebrate = () => win(app, game, KEY_GAP_MS).then(() => rest(CELEBRATION_MS));
    const highest = await highestWhile(app, celebrate);
    await finish(app, game);
    return highest;
  });
}

export async function benchMemory() {
  const [bare, ...games] = await alternate(
    RUNS,
    () =>
      withApp(bareApp(), 'bare-data', [], (app) => highestWhile(app, () => rest(CELEBRATION_MS))),
    ...GAMES.map((game) => () => inGame(game)),
  );
  GAMES.forEach((game, place) => {
    const measure = `Most memory in ${catalogueOf('en-GB')[`game.${game}.title`]}, beside a bare window`;
    reportRatio(measure, 'MiB', games[place], bare, 1.25);
  });
}
