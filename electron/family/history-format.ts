import { closeSync, fstatSync, openSync, readFileSync, readSync } from 'node:fs';
import * as v from 'valibot';
import { message, type Message } from '../../shared/base/message';
import { HistoryEntrySchema, type HistoryEntry } from '../../shared/family/records';
import { copyPath } from '../storage/files';
import type { Format } from '../storage/formats';
import {
  FORMAT_VERSION,
  migrate,
  parseJson,
  versionOf,
  withVersion,
  type Reading,
} from '../storage/versions';

const HEADER = `${JSON.stringify(withVersion({}))}\n`;

export function linesOf(entries: HistoryEntry[]): string {
  return entries.map((entry) => `${JSON.stringify(entry)}\n`).join('');
}

export function historyText(entries: HistoryEntry[]): string {
  return HEADER + linesOf(entries);
}

export function withoutRepeats(entries: HistoryEntry[]): HistoryEntry[] {
  return [...new Map(entries.map((entry) => [entry.played.id, entry])).values()];
}

function decode(bytes: Buffer, spare: HistoryEntry[]): Reading<HistoryEntry[]> {
  const lines = bytes.toString().trimEnd().split('\n').map(parseJson);
  const stated = versionOf(lines[0]);
  if (stated !== undefined && stated > FORMAT_VERSION) return { state: 'newer' };
  // With its first line spoilt, each line may be of any version.
  const versions = stated ? [stated] : Array.from({ length: FORMAT_VERSION }, (_, n) => n + 1);
  const damaged: Message[] = [];
  const entries = lines.flatMap((line, place) => {
    if (place === 0 && stated) return [];
    for (const version of versions) {
      const entry = v.safeParse(HistoryEntrySchema, migrate('historyEntry', line, version));
      if (entry.success) return [entry.output];
    }
    damaged.push(message('file.line', { line: place + 1 }));
    return [];
  });
  if (!stated && entries.length === 0) return { state: 'ruined' };
  const isShort = entries.length < spare.length;
  if (isShort && damaged.length === 0) damaged.push(message('file.lostLines'));
  // The fuller file goes first, because streaks depend on the order.
  const value = withoutRepeats(isShort ? [...spare, ...entries] : [...entries, ...spare]);
  return { state: 'read', value, damaged };
}

/** A version line, then a line for each finished game. */
export const HISTORY_FORMAT: Format<HistoryEntry[]> = {
  empty: () => [],
  decode,
  encode: historyText,
};

/** The entries that have this text as a value. Undefined if that takes a full reading, with its repairs. */
export function entriesWith(path: string, text: string): HistoryEntry[] | undefined {
  const wanted = JSON.stringify(text);
  const entries: HistoryEntry[] = [];
  try {
    const bytes = readFileSync(path);
    for (let at = bytes.indexOf(wanted); at >= 0; at = bytes.indexOf(wanted, at + 1)) {
      const line = bytes.subarray(bytes.lastIndexOf('\n', at) + 1, bytes.indexOf('\n', at));
      entries.push(v.parse(HistoryEntrySchema, parseJson(line.toString())));
    }
  } catch {
    return undefined;
  }
  return withoutRepeats(entries);
}

/** The size of a file that begins with today's version line and ends with a whole line. */
function soundSize(path: string): number | undefined {
  let file: number | undefined;
  try {
    const opened = (file = openSync(path, 'r'));
    const textAt = (position: number, length: number): string => {
      const bytes = Buffer.alloc(length);
      return bytes.toString('utf8', 0, readSync(opened, bytes, 0, length, position));
    };
    const { size } = fstatSync(opened);
    return textAt(0, HEADER.length) === HEADER && textAt(size - 1, 1) === '\n' ? size : undefined;
  } catch {
    return undefined;
  } finally {
    if (file !== undefined) closeSync(file);
  }
}

/** Whether a line can be added to a history and its copy. It reads only the ends of each. */
export function isAppendable(path: string): boolean {
  const size = soundSize(path);
  return size !== undefined && size === soundSize(copyPath(path));
}
