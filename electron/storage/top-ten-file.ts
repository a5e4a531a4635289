import { join } from 'node:path';
import * as v from 'valibot';
import type { FinalScore } from '../../shared/family/records';
import type { Edition } from '../../shared/hangman/editions';
import { percentage } from '../../shared/hangman/game';
import { TopTenSchema, enter, type TopTen } from '../../shared/hangman/top-ten';
import { IdSchema } from '../../shared/schemas';
import type { Disk } from './disk';
import { NAMES } from './layout';
import { StoredFile } from './stored-file';

const GAMES_REMEMBERED = 50;

export const TopTenFileSchema = v.object({
  hangman: TopTenSchema,
  children: TopTenSchema,
  /** The latest games entered, so that one offered again after a crash is not counted twice. */
  entered: v.array(IdSchema),
});

type Tables = v.InferOutput<typeof TopTenFileSchema>;

function emptyTables(): Tables {
  return {
    hangman: { entries: [], erased: [] },
    children: { entries: [], erased: [] },
    entered: [],
  };
}

export class TopTenFile {
  readonly #file: StoredFile<Tables>;

  constructor(folder: string, disk: Disk) {
    const format = { holds: 'the Top Ten', schema: TopTenFileSchema, empty: emptyTables };
    this.#file = new StoredFile(join(folder, NAMES.topTen), format, disk);
  }

  get tables(): Tables {
    return this.#file.value;
  }

  get problem(): string | undefined {
    return this.#file.problem;
  }

  table(edition: Edition): TopTen {
    return this.tables[edition];
  }

  change(edition: Edition, change: (table: TopTen) => TopTen): TopTen {
    this.#file.save({ ...this.tables, [edition]: change(this.table(edition)) });
    return this.table(edition);
  }

  offer(
    { id, edition, tried, solved, list, helped }: FinalScore,
    name: string,
    date: string,
  ): void {
    if (this.tables.entered.includes(id)) return;
    const entry = {
      id,
      name,
      tried,
      solved,
      percentage: percentage(solved, tried),
      list,
      date,
      helped,
    };
    const table = enter(this.table(edition), entry);
    if (table === this.table(edition)) return;
    const entered = [id, ...this.tables.entered].slice(0, GAMES_REMEMBERED);
    this.#file.save({ ...this.tables, [edition]: table, entered }, 'writeLast');
  }
}
