import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { onTestFinished } from 'vitest';
import { t, valueOf } from '../../shared/testing';
import type { ListSummary } from '../../shared/words/types';
import { Disk } from '../storage/disk';
import type { KeepingAnswers } from './keeping';
import { WordLists, type WordListsOptions } from './word-lists';

/** Made by scripts/bundle-test-worker.ts. */
const WORKER = './.cache/list-worker/worker.js';

/** Keeps the list that is open, which must raise no question. */
export async function keepList(lists: WordLists, answers?: KeepingAnswers): Promise<ListSummary> {
  const kept = valueOf(await lists.importer.keep(answers));
  if ('list' in kept) return kept.list;
  throw new Error(`It asks first: ${JSON.stringify(kept)}`);
}

/** Adds a list as pasting one does, and gives its id. */
export async function addList(lists: WordLists, name: string, text: string): Promise<string> {
  valueOf(await lists.importer.open({ name, text }));
  return (await keepList(lists, { name })).id;
}

/** Scratch folders for one test, and a way to start a lists on them as often as it likes. */
export class TestHome {
  readonly root = mkdtempSync(join(tmpdir(), 'guesswork-lists-'));
  readonly builtInFolder = join(this.root, 'built-in');
  readonly dataFolder = join(this.root, 'data');
  readonly notices: string[] = [];
  readonly workers: Worker[] = [];
  trouble: string | null = null;
  readonly disk = new Disk({
    onNotice: (notice) => this.notices.push(t.text(notice)),
    onTrouble: (trouble) => (this.trouble = trouble && t.text(trouble)),
  });

  constructor() {
    mkdirSync(this.builtInFolder);
    const words = '[Pets]\ncat: 🐈 It purrs\nrabbit: It hops\n[Food]\npie\ncafé\n';
    writeFileSync(join(this.builtInFolder, 'HANGMAN.LST'), words);
    onTestFinished(() => {
      this.disk.forget(this.root);
      rmSync(this.root, { recursive: true });
    });
  }

  readonly startWorker = (): Worker => {
    const worker = new Worker(WORKER);
    this.workers.push(worker);
    return worker;
  };

  start(dataFolder = this.dataFolder, limits?: WordListsOptions['limits']): WordLists {
    const { builtInFolder, disk, startWorker } = this;
    return new WordLists({ builtInFolder, dataFolder, disk, startWorker, limits, t });
  }
}
