import { readFileSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import * as v from 'valibot';
import type { Showable } from '../../shared/base/message';
import { accept, refuse, type Result } from '../../shared/base/result';
import { TimeSchema } from '../../shared/base/schemas';
import { emptySaves } from '../../shared/family/saves';
import { DEFAULT_SETTINGS } from '../../shared/family/settings';
import { AVATARS } from '../../shared/players/names';
import { emptyTopTens } from '../family/top-ten-file';
import { causeOf } from '../storage/causes';
import { fieldsOf } from '../storage/migrations/migration';
import { partName, type PartPath } from '../storage/salvage';
import { FORMAT_VERSION, parseJson, readDocument, versionOf } from '../storage/versions';
import { BackupSchema, type Backup } from './backup';
import { LARGEST_MB } from './pack';

/** Without its date and its players, a file is not taken to be a backup at all. */
const Recognisable = v.object({ madeAt: TimeSchema, players: v.array(v.unknown()) });

/** Stands in for whatever is damaged. Each player in the file has a counterpart here. */
function spareFor({ madeAt, players }: v.InferOutput<typeof Recognisable>): Backup {
  const ids = players.map((player) => String(fieldsOf(player).id));
  const named = ids.map((id, place) => ({ id, name: String(place + 1), avatar: AVATARS.fox }));
  return {
    madeAt,
    settings: DEFAULT_SETTINGS,
    roster: { currentId: ids[0] ?? '', players: named, removed: [] },
    players: ids.map((id) => ({ id, saves: emptySaves(), history: [] })),
    matches: [],
    topTen: emptyTopTens(),
    lists: { lists: [], separateAccents: [] },
    recordings: [],
  };
}

/** Says "Mia › history › 4", where the file itself has only "players › 1". */
function nameOfPart(content: unknown, path: PartPath): string {
  const [top, place, ...rest] = path;
  const { players, roster } = fieldsOf(content);
  const listed = fieldsOf(roster).players;
  if (top !== 'players' || !Array.isArray(players) || !Array.isArray(listed)) return partName(path);
  const { id } = fieldsOf(players[Number(place) - 1]);
  const { name } = listed.map(fieldsOf).find((player) => player.id === id) ?? {};
  return partName(typeof name === 'string' ? [name, ...rest] : path);
}

function parse(text: string, file: string): Result<{ backup: Backup; damaged: Showable[] }> {
  const content = parseJson(text);
  if ((versionOf(content) ?? 0) > FORMAT_VERSION) {
    return refuse('backup.newer', { file });
  }
  const reading =
    v.is(Recognisable, content) &&
    readDocument({ kind: 'backup', schema: BackupSchema }, content, spareFor(content), (path) =>
      nameOfPart(content, path),
    );
  return reading && reading.state === 'read'
    ? accept({ backup: reading.value, damaged: reading.damaged })
    : refuse('backup.ruined', { file });
}

/** Gives as much of a backup as can be used, with the names of the parts that cannot. */
export function readBackup(path: string): Result<{ backup: Backup; damaged: Showable[] }> {
  const file = basename(path);
  try {
    const facts = statSync(path);
    if (!facts.isFile()) return refuse('backup.notAFile', { file });
    if (facts.size > LARGEST_MB * 1e6) {
      return refuse('backup.tooLarge', { file, most: LARGEST_MB });
    }
    return parse(readFileSync(path, 'utf8'), file);
  } catch (error) {
    return refuse('file.unreadable', { file, cause: causeOf(error) });
  }
}
