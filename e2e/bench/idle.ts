import { setTimeout as rest } from 'node:timers/promises';
import { median, report } from '../../scripts/bench/figures';
import { Guesswork } from '../support/app';
import { tour } from '../support/tour';
import { threadTimes, timeUsedSince } from './usage';

const SETTLE_MS = 2500;
const WATCH_MS = 3000;

export async function benchIdle() {
  const app = new Guesswork();
  const panels: { name: string; percent: number }[] = [];
  try {
    await app.start();
    const pid = await app.inMain(() => process.pid);
    await tour(app, async (name) => {
      await rest(SETTLE_MS);
      const before = threadTimes(pid);
      await rest(WATCH_MS);
      panels.push({ name, percent: (timeUsedSince(before, pid) / WATCH_MS) * 100 });
    });
  } finally {
    await app.dispose();
  }
  const [worst] = panels.toSorted((a, b) => b.percent - a.percent);
  const usual = median(panels.map(({ percent }) => percent));
  const text = `median ${usual.toFixed(2)}% of a core, at most ${worst.percent.toFixed(2)}% (${worst.name})`;
  report(`Idle on each of ${panels.length} panels`, text, 'under 1%', worst.percent < 1);
}
