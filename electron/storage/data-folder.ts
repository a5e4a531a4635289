import { join } from 'node:path';
import type { Worker } from 'node:worker_threads';
import { DEFAULT_SETTINGS, SettingsSchema, type Settings } from '../../shared/settings';
import { Library } from '../lists/library';
import type { Disk } from './disk';
import { Family } from './family';
import { NAMES } from './layout';
import { finishRestore } from './restore';
import { StoredFile } from './stored-file';
import { TopTenFile } from './top-ten-file';
import type { Writer } from './versioned';

/** What only the running app can supply. */
export interface Surroundings {
  storeWriter: Writer;
  builtInFolder: string;
  startWorker(): Worker;
}

interface Parts {
  settings: StoredFile<Settings>;
  topTen: TopTenFile;
  family: Family;
  library: Library;
}

const SETTINGS_FORMAT = {
  holds: 'the settings',
  schema: SettingsSchema,
  empty: () => DEFAULT_SETTINGS,
};

/** Everything the family has stored. */
export class DataFolder implements Parts {
  #parts: Parts;

  constructor(
    readonly path: string,
    readonly disk: Disk,
    private readonly surroundings: Surroundings,
  ) {
    this.#parts = this.#open();
  }

  get settings(): StoredFile<Settings> {
    return this.#parts.settings;
  }

  get topTen(): TopTenFile {
    return this.#parts.topTen;
  }

  get family(): Family {
    return this.#parts.family;
  }

  get library(): Library {
    return this.#parts.library;
  }

  /** Forgets what is in memory, after a restore has replaced the files. */
  reopen(): void {
    this.#parts = this.#open();
  }

  #open(): Parts {
    const { path, disk } = this;
    const { storeWriter, builtInFolder, startWorker } = this.surroundings;
    finishRestore(path, disk);
    const topTen = new TopTenFile(path, disk);
    return {
      topTen,
      settings: new StoredFile(join(path, NAMES.settings), SETTINGS_FORMAT, disk, storeWriter),
      family: new Family(path, disk, topTen, storeWriter),
      library: new Library({ builtInFolder, dataFolder: path, disk, startWorker }),
    };
  }
}
