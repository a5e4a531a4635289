import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { historyText } from '../../electron/family/history-format';
import { copyPath, writeAtomically } from '../../electron/storage/files';
import { historyPath } from '../../electron/storage/layout';
import { alternate, median, reportRatio } from '../../scripts/bench/figures';
import { ROOT } from '../../scripts/setup/commands.mjs';
import type { NumberRecord } from '../../shared/games/numbers/state';
import { timeToHome } from './launch-time';
import { SCRATCH, withPage, type Debugged } from './running';

const FINISHED_GAMES = 100_000;
const LAUNCHES = 9;

const GAME: NumberRecord = {
  kind: 'number',
  game: 'guess-it',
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
  for (const twin of [path, copyPath(path)]) writeAtomically(twin, text);
}

/** Times from the window handing over a move to hearing that it is on disk. */
async function measure(app: Debugged) {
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
    () => withPage(ROOT, 'long-history', [], measure),
    () => withPage(ROOT, 'no-history', [], measure).finally(() => forgetHistory('no-history')),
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
