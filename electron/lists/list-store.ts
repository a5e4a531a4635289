import { rmSync } from 'node:fs';
import { mkdir, readdir, rm, writeFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { accept, refuse, type Result } from '../../shared/result';
import { causeOf, isAbsence } from '../storage/causes';
import type { Disk } from '../storage/disk';
import { copyPath, move, setAside, writeAtomically } from '../storage/files';
import { bytesOf, idOfFile, listPath, readListFile, type ListFile } from './list-file';

/** The files of a family's own lists, each with its last good copy beside it. */
export class ListStore {
  /** Lists that the disk has not taken yet. They play from here meanwhile. */
  readonly #waiting = new Map<string, ListFile>();
  readonly #damaged = new Set<string>();

  constructor(
    private readonly folder: string,
    private readonly disk: Disk,
  ) {}

  async ids(): Promise<Result<string[]>> {
    try {
      const names = await readdir(this.folder);
      return accept([...new Set(names.flatMap((name) => idOfFile(name) ?? []))]);
    } catch (error) {
      if (isAbsence(error)) return accept([]);
      return refuse(`Your word lists could not be read, because ${causeOf(error)}.`);
    }
  }

  /** Gives null for a list that is damaged beyond repair, once it has told the player. */
  async read(id: string): Promise<Result<ListFile | null>> {
    const waiting = this.#waiting.get(id);
    if (waiting) return accept(waiting);
    const path = listPath(this.folder, id);
    try {
      return await this.#readOrRecover(id, path);
    } catch (error) {
      return refuse(
        `The word list ${basename(path)} could not be read, because ${causeOf(error)}.`,
      );
    }
  }

  async write(id: string, file: ListFile): Promise<void> {
    const path = listPath(this.folder, id);
    const bytes = bytesOf(file);
    const targets = [path, copyPath(path)];
    const staged = new Set(this.disk.isWaiting(path) ? [] : await this.#stage(targets, bytes));
    this.#waiting.set(id, file);
    this.disk.write(path, () => {
      if (this.#damaged.has(id)) setAside(path);
      this.#damaged.delete(id);
      for (const target of targets) {
        if (staged.delete(target)) move(`${target}.tmp`, target);
        else writeAtomically(target, bytes);
      }
      this.#waiting.delete(id);
    });
  }

  erase(id: string): void {
    const path = listPath(this.folder, id);
    this.disk.write(path, () => {
      for (const target of [copyPath(path), path]) rmSync(target, { force: true });
    });
  }

  /** Does the slow part of a write off the main thread, which leaves Disk only the renaming. */
  async #stage(targets: readonly string[], bytes: Buffer): Promise<readonly string[]> {
    try {
      await mkdir(this.folder, { recursive: true });
      for (const target of targets) await writeFile(`${target}.tmp`, bytes, { flush: true });
      return targets;
    } catch {
      // Disk meets the same failure next, and it is the one to report it and try again.
      await Promise.allSettled(targets.map((target) => rm(`${target}.tmp`)));
      return [];
    }
  }

  async #readOrRecover(id: string, path: string): Promise<Result<ListFile | null>> {
    const main = await readListFile(path);
    if (main.state === 'good') return accept(main.value);
    const copy = main.state === 'newer' ? main : await readListFile(copyPath(path));
    if (copy.state === 'newer') {
      return refuse(
        `The word list ${basename(path)} is from a newer Guesswork, so it is left as it is.`,
      );
    }
    const fault = main.state === 'missing' ? 'was missing' : 'was damaged and has been set aside';
    if (copy.state !== 'good') {
      this.disk.tell(`The word list ${basename(path)} ${fault}, and it has no good copy.`);
      this.disk.write(path, () => [path, copyPath(path)].forEach(setAside));
      return accept(null);
    }
    const { name } = copy.value.header;
    this.disk.tell(`The word list “${name}” ${fault}, so its last good copy has taken over.`);
    this.#damaged.add(id);
    await this.write(id, copy.value);
    return accept(copy.value);
  }
}
