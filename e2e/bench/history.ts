import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { copyPath } from '../../electron/storage/files';
import { historyText } from '../../electron/storage/history-lines';
import { historyPath } from '../../electron/storage/layout';
import type { NumberRecord } from '../../shared/family/records';
import { ROOT } from '../../scripts/setup/commands.mjs';
import { median, reportRatio } from './figures';
import { SCRATCH, withApp, type Running } from './launch';
import { alternate, timeToHome } from './start-up';

const FINISHED_GAMES = 100_000;
const LAUNCHES = 9;

const GAME: NumberRecord = {
  kind: 'number',
  id: '',
  rules: { game: 'guess-it', unique: false },
  origin: 'random',
  code: '46T-CT3',
  outcome: 'won',
  guesses: 6,
  helped: false,
};

function writeLongHistory(data: string) {
  const at = new Date().toISOString();
  const text = historyText(
    Array.from({ length: FINISHED_GAMES }, (_, n) => ({ at, played: { ...GAME, id: `old-${n}` } })),
  );
  const path = historyPath(join(SCRATCH, data), 'first');
  mkdirSync(dirname(path), { recursive: true });
  for (const file of [path, copyPath(path)]) writeFileSync(file, text, { flush: true });
}

/** Times from the window handing over a move to hearing that it is on disk. */
async function measure(app: Running) {
  const [moves, endings] = await app.page.evaluate(async (game) => {
    const { roster, saves } = await window.guesswork.ask('start');
    const times: number[][] = [[], []];
    for (let n = 0; n < 200; n++) {
      const finished = n % 2 ? [{ ...game, id: crypto.randomUUID() }] : [];
      const start = performance.now();
      await window.guesswork.ask('saveGames', { playerId: roster.currentId, saves, finished });
      times[n % 2].push(performance.now() - start);
    }
    return times;
  }, GAME);
  return { launch: await timeToHome(app), move: median(moves), ending: median(endings) };
}

export async function benchHistory() {
  writeLongHistory('long-history');
  const [long, none] = await alternate(
    LAUNCHES,
    () => withApp(ROOT, 'long-history', [], measure),
    () => withApp(ROOT, 'no-history', [], measure).finally(() => forgetHistory('no-history')),
  );
  const names = {
    launch: 'Launch',
    move: 'Saving a move',
    ending: 'Saving a move that ends a game',
  };
  for (const key of ['launch', 'move', 'ending'] as const) {
    const [ours, baseline] = [long, none].map((runs) => runs.map((run) => run[key]));
    reportRatio(
      `${names[key]} with 100,000 finished games, beside none`,
      'ms',
      ours,
      baseline,
      1.2,
    );
  }
}

function forgetHistory(data: string) {
  rmSync(join(SCRATCH, data, 'players'), { recursive: true });
}
