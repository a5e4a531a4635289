import english from 'dictionary-en';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setTimeout as pause } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { Worker } from 'node:worker_threads';
import { build } from 'vite';
import { WordLists } from '../../electron/lists/word-lists';
import { Disk } from '../../electron/storage/disk';
import { pick, seededRandom } from '../../shared/base/random';
import type { Result } from '../../shared/base/result';
import { wholeList, type WordOrder } from '../../shared/words/types';
import { translatorFor } from '../messages/catalogues';
import { median } from './figures';

const t = translatorFor('en-US');

const RUNS = 5;
const DRAWS = 20_000;
const TARGET_RATIO = 15;

interface Figures {
  loadMs: number;
  reopenMs: number;
  stallMs: number;
  drawMicroseconds: number;
}

function must<T>(result: Result<T>): T {
  if (!result.ok) throw new Error(t.text(result.problem));
  return result.value;
}

/** As in the app, so that compiling TypeScript is not counted as loading words. */
async function bundleWorker(folder: string): Promise<string> {
  const entry = fileURLToPath(new URL('../../electron/lists/worker.ts', import.meta.url));
  const output = { entryFileNames: '[name].mjs', chunkFileNames: '[name]-[hash].mjs' };
  await build({
    configFile: false,
    logLevel: 'error',
    ssr: { noExternal: true },
    build: { ssr: entry, outDir: folder, rollupOptions: { output } },
  });
  return join(folder, 'worker.mjs');
}

/** English words in random order, eked out with compounds of the short ones. */
function shuffledWords(size: number): string {
  const random = seededRandom(size);
  const stems = new TextDecoder().decode(english.dic).match(/^[a-z]{3,}(?=\/|$)/gm) ?? [];
  const short = stems.filter((stem) => stem.length <= 6);
  const words = new Set<string>();
  while (words.size < size) {
    words.add(random() < 0.5 ? pick(stems, random) : pick(short, random) + pick(short, random));
  }
  return [...words].join('\n');
}

async function timed<T>(action: () => Promise<T>): Promise<[T, number]> {
  const start = performance.now();
  return [await action(), performance.now() - start];
}

async function measure(path: string, start: () => WordLists): Promise<Figures> {
  const stalls = monitorEventLoopDelay({ resolution: 1 });
  stalls.enable();
  await pause(20);
  const [{ id }, loadMs] = await timed(async () => {
    const importing = start();
    must(await importing.importer.open({ path }));
    const kept = must(await importing.importer.keep());
    if ('list' in kept) return kept.list;
    throw new Error('The list was not kept.');
  });
  const lists = start();
  const [choice, random] = [wholeList(id), seededRandom(1)];
  let order: WordOrder | undefined;
  const [, reopenMs] = await timed(async () =>
    must(await lists.playing.draw(choice, order, random)),
  );
  await pause(20);
  stalls.disable();
  const [, drawsMs] = await timed(async () => {
    for (let draw = 0; draw < DRAWS; draw += 1) {
      order = must(await lists.playing.draw(choice, order, random)).order;
    }
  });
  return {
    loadMs,
    reopenMs,
    stallMs: stalls.max / 1e6,
    drawMicroseconds: (1000 * drawsMs) / DRAWS,
  };
}

/** Prints the figures for one size of list, and returns its load time. */
async function benchSize(size: number, folder: string, worker: string): Promise<number> {
  const path = join(folder, `${size}.txt`);
  writeFileSync(path, shuffledWords(size));

  const runs: Figures[] = [];
  for (let run = 0; run < RUNS; run += 1) {
    const dataFolder = join(folder, 'data');
    const options = {
      builtInFolder: folder,
      dataFolder,
      t,
      startWorker: () => new Worker(worker, { execArgv: [] }),
    };
    const disk = new Disk({ onNotice: console.error, onTrouble: console.error });
    runs.push(await measure(path, () => new WordLists({ ...options, disk })));
    disk.forget(dataFolder);
    rmSync(dataFolder, { recursive: true });
  }
  const all = (name: keyof Figures): number[] => runs.map((run) => run[name]);
  const range = (name: keyof Figures): string => {
    const [least, most] = [Math.min(...all(name)), Math.max(...all(name))];
    return `${median(all(name)).toFixed(0)} ms (${least.toFixed(0)} to ${most.toFixed(0)})`;
  };
  console.log(
    `  ${t.number(size)} words: load ${range('loadMs')}, first word after a restart ${range('reopenMs')}, ` +
      `longest stall ${range('stallMs')}, a draw ${median(all('drawMicroseconds')).toFixed(1)} µs`,
  );
  return median(all('loadMs'));
}

export async function benchLists(): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'guesswork-bench-'));
  try {
    const worker = await bundleWorker(join(folder, 'worker'));
    console.log(`Word lists, median and range of ${RUNS} runs`);
    await benchSize(10, folder, worker);
    const large = await benchSize(100_000, folder, worker);
    const huge = await benchSize(1_000_000, folder, worker);
    console.log(
      `  A million take ${(huge / large).toFixed(1)} times as long as 100,000 (target: at most ${TARGET_RATIO})`,
    );
  } finally {
    rmSync(folder, { recursive: true });
  }
}
