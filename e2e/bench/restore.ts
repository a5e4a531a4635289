import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { reportRatio } from '../../scripts/bench/figures';
import { ROOT } from '../../scripts/setup/commands.mjs';
import { Guesswork } from '../support/app';

const WORDS = 1_000_000;

function backupWithLargeList() {
  const sample = join(ROOT, 'electron/storage/samples/backup-version-1.json');
  const backup = JSON.parse(readFileSync(sample, 'utf8'));
  const wordFor = (place: number) =>
    place.toString(16).replace(/\d/g, (digit) => 'ghijklmnop'[Number(digit)]);
  backup.lists.lists[0].text = Array.from(
    { length: WORDS },
    (_, place) => `w${wordFor(place)}`,
  ).join('\n');
  return JSON.stringify(backup);
}

export async function benchRestore() {
  const app = new Guesswork();
  try {
    const page = await app.start();
    await app.chooseFile(app.file('large.json', backupWithLargeList()));
    await app.inMain(() => {
      const stalls = process
        .getBuiltinModule('perf_hooks')
        .monitorEventLoopDelay({ resolution: 1 });
      stalls.enable();
      Object.assign(globalThis, { stalls });
    });
    const start = performance.now();
    const restored = await page.evaluate(async () => {
      await window.guesswork.ask('inspectBackup');
      await window.guesswork.ask('restoreBackup');
      return (await window.guesswork.ask('lists')).at(-1)?.size;
    });
    const totalMs = performance.now() - start;
    if (restored !== WORDS) throw new Error('The list was not restored.');
    const stallMs = await app.inMain(() => Reflect.get(globalThis, 'stalls').max / 1e6);
    const measure =
      'Longest stall of the main process, beside the whole restore of a million words';
    reportRatio(measure, 'ms', [stallMs], [totalMs], 0.1);
  } finally {
    await app.dispose();
  }
}
