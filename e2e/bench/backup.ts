import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { alternate, reportRatio } from '../../scripts/bench/figures';
import { ROOT } from '../../scripts/setup/commands.mjs';
import { Guesswork } from '../support/app';

/** Three years of school. */
const LISTS = 150;
const WORDS = 15;
const ROUNDS = 3;

const MEASURES = {
  backup: 'Saving a backup',
  restore: 'Reading and restoring a backup',
  firstListing: 'The list of lists, read from the disk,',
  listing: 'The list of lists',
};

function backupWith(count: number) {
  const sample = join(ROOT, 'electron/storage/samples/backup-version-2.json');
  const backup = JSON.parse(readFileSync(sample, 'utf8'));
  const wordFor = (place: number) =>
    `word${String(place).replace(/\d/g, (digit) => 'abcdefghij'[Number(digit)])}`;
  backup.lists.lists = Array.from({ length: count }, (_, week) => ({
    id: `own-${week}`,
    name: `Week ${week + 1}`,
    text: Array.from({ length: WORDS }, (_, n) => `${wordFor(week * WORDS + n)}: A clue`).join(
      '\n',
    ),
  }));
  return JSON.stringify(backup);
}

async function familyWith(count: number, app: Guesswork) {
  const page = await app.start();
  await app.chooseFile(app.file('family.json', backupWith(count)));
  // Each round restores over the same family, and saves what the next one restores.
  return () =>
    page.evaluate(async (count) => {
      const { ask } = window.guesswork;
      const times = [performance.now()];
      await ask('inspectBackup');
      const restored = await ask('restoreBackup');
      times.push(performance.now());
      await ask('lists');
      times.push(performance.now());
      const own = (await ask('lists')).filter(({ builtIn }) => !builtIn);
      times.push(performance.now());
      const saved = await ask('exportBackup');
      times.push(performance.now());
      if (!restored.ok || !saved?.ok || own.length !== count) throw new Error('Lists were lost.');
      const [restore, firstListing, listing, backup] = times.slice(1).map((at, n) => at - times[n]);
      return { restore, firstListing, listing, backup };
    }, count);
}

export async function benchBackup() {
  const apps = [new Guesswork(), new Guesswork()];
  try {
    const [many, usual] = await alternate(
      ROUNDS,
      await familyWith(10 * LISTS, apps[0]),
      await familyWith(LISTS, apps[1]),
    );
    for (const key of Object.keys(MEASURES) as (keyof typeof MEASURES)[]) {
      const [ours, baseline] = [many, usual].map((runs) => runs.map((run) => run[key]));
      reportRatio(`${MEASURES[key]} with 1,500 lists, beside 150`, 'ms', ours, baseline, 10);
    }
  } finally {
    for (const app of apps) await app.dispose();
  }
}
