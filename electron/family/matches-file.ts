import { isDeepStrictEqual } from 'node:util';
import * as v from 'valibot';
import { withPlayersOf } from '../../shared/games/party/matches';
import { MatchesSchema } from '../../shared/games/party/state';
import type { Roster } from '../../shared/players/roster';
import type { Disk } from '../storage/disk';
import { jsonFormat } from '../storage/formats';
import { NAMES, topFile } from '../storage/layout';
import { StoredFile } from '../storage/stored-file';
import { OutboxSchema } from './outbox';

const MatchesFileSchema = v.object({ matches: MatchesSchema, outbox: OutboxSchema });

export type Matches = v.InferOutput<typeof MatchesFileSchema>;

const FORMAT = jsonFormat<Matches>({
  kind: 'matches',
  schema: MatchesFileSchema,
  empty: () => ({ matches: [], outbox: [] }),
});

/** The party matches, which belong to the whole family. */
export class MatchesFile extends StoredFile<Matches> {
  constructor(folder: string, disk: Disk) {
    super(topFile(folder, NAMES.matches), FORMAT, disk);
  }

  followPlayers(roster: Roster): void {
    const matches = withPlayersOf(this.value.matches, roster);
    if (!isDeepStrictEqual(matches, this.value.matches)) this.save({ ...this.value, matches });
  }
}
