import { setTimeout as rest } from 'node:timers/promises';
import { median, report } from '../../scripts/bench/figures';
import { Guesswork } from '../support/app';
import { FAKE_MICROPHONE } from '../support/microphone';
import { LEGS, walk } from '../tour/tour';
import { threadTimes, timeUsedSince } from './usage';

const SETTLE_MS = 2500;
const GLANCE_MS = 3000;
const WATCH_MS = 15_000;
const MINUTE_MS = 60_000;
/** By then V8 has made the collection that follows a launch, which no panel is to blame for. */
const FIRST_COLLECTION_MS = 40_000;
const MOST_PERCENT = 1;

function startWatching(pid: number) {
  const before = threadTimes(pid);
  return (ms: number) => (timeUsedSince(before, pid) / ms) * 100;
}

/** A burst that fills a glance is not dropped: the watch goes on, to tell it from steady work. */
async function idleShare(pid: number) {
  const percentAfter = startWatching(pid);
  await rest(GLANCE_MS);
  const glance = percentAfter(GLANCE_MS);
  if (glance < MOST_PERCENT) return { glance, percent: glance };
  await rest(WATCH_MS - GLANCE_MS);
  return { glance, percent: percentAfter(WATCH_MS) };
}

/** V8 collects garbage half a minute after launch. Timed apart, that is not blamed on a panel. */
async function reportFirstMinute(pid: number) {
  await rest(SETTLE_MS);
  const percentAfter = startWatching(pid);
  await rest(MINUTE_MS);
  const percent = percentAfter(MINUTE_MS);
  const text = `${percent.toFixed(2)}% of a core`;
  report('Idle on Home, in the first minute', text, 'under 1%', percent < MOST_PERCENT);
}

export async function benchIdle() {
  const panels: { name: string; glance: number; percent: number }[] = [];
  for (const leg of LEGS) {
    const app = new Guesswork();
    try {
      await app.start(FAKE_MICROPHONE);
      const pid = await app.inMain(() => process.pid);
      if (leg === LEGS[0]) await reportFirstMinute(pid);
      else await rest(FIRST_COLLECTION_MS);
      await walk(leg, app, async (name) => {
        await rest(SETTLE_MS);
        panels.push({ name, ...(await idleShare(pid)) });
      });
    } finally {
      await app.dispose();
    }
  }
  const [worst] = panels.toSorted((a, b) => b.percent - a.percent);
  const usual = median(panels.map(({ percent }) => percent));
  const text = `median ${usual.toFixed(2)}% of a core, at most ${worst.percent.toFixed(2)}% (${worst.name})`;
  report(`Idle on each of ${panels.length} panels`, text, 'under 1%', worst.percent < MOST_PERCENT);
  for (const { name, glance, percent } of panels.filter(({ glance }) => glance >= MOST_PERCENT)) {
    console.log(`  ${name}: ${glance.toFixed(2)}% in 3 s, and ${percent.toFixed(2)}% in 15 s`);
  }
}
