import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import * as v from 'valibot';
import { HistoryEntrySchema, type HistoryEntry } from '../../shared/family/records';
import { isAbsence } from './causes';
import { readIfPresent } from './files';
import { FORMAT_VERSION, readVersioned } from './versioned';

const HEADER = `${JSON.stringify({ version: FORMAT_VERSION })}\n`;

export interface HistoryReading {
  state: 'good' | 'missing' | 'damaged' | 'newer';
  /** Every line that could be read, even from a damaged file. */
  entries: HistoryEntry[];
}

export function linesOf(entries: HistoryEntry[]): string {
  return entries.map((entry) => `${JSON.stringify(entry)}\n`).join('');
}

export function historyText(entries: HistoryEntry[]): string {
  return HEADER + linesOf(entries);
}

export function withoutRepeats(entries: HistoryEntry[]): HistoryEntry[] {
  return [...new Map(entries.map((entry) => [entry.played.id, entry])).values()];
}

function readLine(line: string): HistoryEntry[] {
  try {
    return [v.parse(HistoryEntrySchema, JSON.parse(line))];
  } catch {
    return [];
  }
}

export function readHistory(path: string): HistoryReading {
  const text = readIfPresent(path);
  if (text === undefined) return { state: 'missing', entries: [] };
  const lines = text.trimEnd().split('\n');
  const { state } = readVersioned(lines[0] ?? '', v.unknown());
  if (state === 'newer') return { state, entries: [] };
  const entries = lines.flatMap(readLine);
  const isWhole = state === 'good' && entries.length === lines.length - 1 && text.endsWith('\n');
  return { state: isWhole ? 'good' : 'damaged', entries };
}

/** The size of a file that starts and ends as a history should, 0 if there is none, else NaN. */
export function soundSize(path: string): number {
  let file: number;
  try {
    file = openSync(path, 'r');
  } catch (error) {
    return isAbsence(error) ? 0 : NaN;
  }
  try {
    const textAt = (position: number, length: number): string => {
      const bytes = Buffer.alloc(length);
      return bytes.toString('utf8', 0, readSync(file, bytes, 0, length, position));
    };
    const { size } = fstatSync(file);
    return textAt(0, HEADER.length) === HEADER && textAt(size - 1, 1) === '\n' ? size : NaN;
  } catch {
    return NaN;
  } finally {
    closeSync(file);
  }
}
