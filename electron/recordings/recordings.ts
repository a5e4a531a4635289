import { createHash } from 'node:crypto';
import { existsSync, rmSync } from 'node:fs';
import { cp, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { accept, refuse, type Result } from '../../shared/base/result';
import type { RecordedWord } from '../../shared/bridge/contract';
import { causeOf } from '../storage/causes';
import { discard, writeAtomically } from '../storage/files';

async function attempt<T>(
  failure: 'recording.notSaved' | 'recording.unreadable',
  action: () => T | Promise<T>,
): Promise<Result<T>> {
  try {
    return accept(await action());
  } catch (error) {
    return refuse(failure, { cause: causeOf(error) });
  }
}

/** A grown-up's recordings: a folder for each list, and in it a sound file for each word. */
export class Recordings {
  constructor(readonly folder: string) {}

  has(word: RecordedWord): boolean {
    return existsSync(this.#pathOf(word));
  }

  read(word: RecordedWord): Promise<Result<Uint8Array<ArrayBuffer>>> {
    return attempt('recording.unreadable', () => readFile(this.#pathOf(word)));
  }

  save(word: RecordedWord, sound: Uint8Array): Promise<Result<void>> {
    return attempt('recording.notSaved', () => writeAtomically(this.#pathOf(word), sound));
  }

  erase(word: RecordedWord): Promise<Result<void>> {
    return attempt('recording.notSaved', () => rmSync(this.#pathOf(word), { force: true }));
  }

  copyList(fromId: string, toId: string): Promise<Result<void>> {
    const [from, to] = [join(this.folder, fromId), join(this.folder, toId)];
    return attempt('recording.notSaved', async () => {
      if (existsSync(from)) await cp(from, to, { recursive: true });
    });
  }

  eraseList(listId: string): void {
    discard(join(this.folder, listId));
  }

  /** A word's id may be long and hold any sign, so the file is named by its hash. */
  #pathOf({ listId, wordId }: RecordedWord): string {
    const name = createHash('sha256').update(wordId).digest('hex').slice(0, 32);
    return join(this.folder, listId, `${name}.webm`);
  }
}
