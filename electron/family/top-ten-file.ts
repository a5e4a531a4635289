import { isDeepStrictEqual } from 'node:util';
import * as v from 'valibot';
import { IdSchema } from '../../shared/base/schemas';
import { percentage } from '../../shared/games/hangman/tally';
import {
  enter,
  TopTenSchema,
  withNamesOf,
  type FinalScore,
  type TopTen,
} from '../../shared/games/hangman/top-ten';
import type { Player } from '../../shared/players/roster';
import { EDITIONS, type Edition } from '../../shared/words/editions';
import { Disk } from '../storage/disk';
import { jsonFormat } from '../storage/formats';
import { NAMES, topFile } from '../storage/layout';
import { StoredFile } from '../storage/stored-file';

const GAMES_REMEMBERED = 50;

export const TopTenFileSchema = v.object({
  hangman: TopTenSchema,
  children: TopTenSchema,
  /** The latest games entered, so that one offered again after a crash is not counted twice. */
  entered: v.array(IdSchema),
});

export type TopTens = v.InferOutput<typeof TopTenFileSchema>;

export function emptyTopTens(): TopTens {
  return {
    hangman: { entries: [], erased: [] },
    children: { entries: [], erased: [] },
    entered: [],
  };
}

export class TopTenFile extends StoredFile<TopTens> {
  constructor(folder: string, disk: Disk) {
    const format = jsonFormat({ kind: 'topTen', schema: TopTenFileSchema, empty: emptyTopTens });
    super(topFile(folder, NAMES.topTen), format, disk);
  }

  of(edition: Edition): TopTen {
    return this.value[edition];
  }

  change(edition: Edition, change: (topTen: TopTen) => TopTen): TopTen {
    const changed = change(this.of(edition));
    if (!isDeepStrictEqual(changed, this.of(edition)))
      this.save({ ...this.value, [edition]: changed });
    return changed;
  }

  followNames(players: Player[]): void {
    for (const edition of EDITIONS) this.change(edition, (topTen) => withNamesOf(topTen, players));
  }

  offer(score: FinalScore, { id: playerId, name }: Player, date: string): void {
    const { id, game, tried, solved, list, helped } = score;
    if (this.value.entered.includes(id)) return;
    const figures = { tried, solved, percentage: percentage(solved, tried) };
    const topTen = enter(this.of(game), { id, playerId, name, ...figures, list, date, helped });
    if (topTen === this.of(game)) return;
    const entered = [id, ...this.value.entered].slice(0, GAMES_REMEMBERED);
    this.save({ ...this.value, [game]: topTen, entered });
  }
}
