import type { Fields } from '../migration';

const SAFES_IN_A_LEVEL = 5;

/** Marks each level's fifth safe, so that a level finished before there were stickers has its own. */
export function withLevelsEnded(records: readonly Fields[]): Fields[] {
  const opened = new Map<unknown, number>();
  return records.map((record) => {
    if (record.kind !== 'safe') return record;
    const count = (opened.get(record.level) ?? 0) + 1;
    opened.set(record.level, count);
    return count === SAFES_IN_A_LEVEL ? { ...record, endsLevel: true } : record;
  });
}
