import { join } from 'node:path';
import type { Worker } from 'node:worker_threads';
import { DEFAULT_SETTINGS, SettingsSchema, type Settings } from '../../shared/family/settings';
import type { Translator } from '../../shared/messages/translator';
import { Family } from '../family/family';
import { openRosterFile } from '../family/roster-file';
import { TopTenFile } from '../family/top-ten-file';
import { WordLists } from '../lists/word-lists';
import { Recordings } from '../recordings/recordings';
import { Disk } from '../storage/disk';
import { storeFormat, type JsonType, type OpenStore } from '../storage/formats';
import { NAMES, topFile } from '../storage/layout';
import { upgradeFolder } from '../storage/migrations/folder/upgrade-folder';
import { StoredFile } from '../storage/stored-file';
import { finishSwap } from '../storage/swap';

/** What only the running app can supply. */
export interface Surroundings {
  openStore: OpenStore;
  builtInFolder: string;
  startListWorker(): Worker;
  t: Translator;
}

interface Parts {
  settings: StoredFile<Settings>;
  topTen: TopTenFile;
  family: Family;
  lists: WordLists;
}

const SETTINGS: JsonType<Settings> = {
  kind: 'settings',
  schema: SettingsSchema,
  empty: () => DEFAULT_SETTINGS,
};

/** Everything the family has stored. */
export class DataFolder implements Parts {
  readonly recordings: Recordings;
  #parts: Parts;

  constructor(
    readonly path: string,
    readonly disk: Disk,
    private readonly surroundings: Surroundings,
  ) {
    this.recordings = new Recordings(join(path, NAMES.recordings));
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

  get lists(): WordLists {
    return this.#parts.lists;
  }

  /** Forgets what is in memory, after a restore has replaced the files. */
  reopen(): void {
    this.disk.forget(this.path);
    this.#parts = this.#open();
  }

  #open(): Parts {
    const { path, disk } = this;
    const { openStore, builtInFolder, startListWorker, t } = this.surroundings;
    finishSwap(path, disk);
    upgradeFolder(path, disk);
    const topTen = new TopTenFile(path, disk);
    const family = new Family(path, disk, openRosterFile(path, disk, openStore, t), topTen);
    // A kill may have come between a rename and the Top Ten hearing of it.
    family.changeRoster(family.roster);
    return {
      topTen,
      family,
      settings: new StoredFile(
        topFile(path, NAMES.settings),
        storeFormat(SETTINGS, openStore),
        disk,
      ),
      lists: new WordLists({
        builtInFolder,
        dataFolder: path,
        disk,
        startWorker: startListWorker,
        t,
      }),
    };
  }
}
