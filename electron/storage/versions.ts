import * as v from 'valibot';
import type { Showable } from '../../shared/base/message';
import type { DocumentKind, Migration, OldFamily } from './migrations/migration';
import { TO_VERSION_2 } from './migrations/version-2';
import { TO_VERSION_3 } from './migrations/version-3/steps';
import { partName, salvage, type PartPath } from './salvage';

/** The first leads from version 1 to 2, and so on. Only ever append. */
const MIGRATIONS: Migration[] = [TO_VERSION_2, TO_VERSION_3];

export const FORMAT_VERSION = MIGRATIONS.length + 1;

const Versioned = v.object({ version: v.pipe(v.number(), v.integer(), v.minValue(1)) });

/** `damaged` names the parts of a readable file that had to be replaced or left out. */
export type Reading<T> =
  { state: 'read'; value: T; damaged: Showable[] } | { state: 'missing' | 'ruined' | 'newer' };

export interface DocumentShape<T> {
  kind: DocumentKind;
  schema: v.GenericSchema<unknown, T>;
}

/** Gives undefined for text that is not JSON. */
export function parseJson(text: string): unknown {
  try {
    // Notepad puts a byte-order mark in front of a file that it saves.
    return JSON.parse(text.replace(/^\uFEFF/, ''));
  } catch {
    return undefined;
  }
}

export function versionOf(content: unknown): number | undefined {
  return v.is(Versioned, content) ? content.version : undefined;
}

export function migrate(
  kind: DocumentKind,
  content: unknown,
  version: number,
  { to = FORMAT_VERSION, family = { lists: [] } as OldFamily } = {},
): unknown {
  return MIGRATIONS.slice(version - 1, to - 1).reduce(
    (older, step) => step[kind]?.(older, family) ?? older,
    content,
  );
}

/** Brings a document up to date, and keeps as much of it as can be used. */
export function readDocument<T>(
  { kind, schema }: DocumentShape<T>,
  content: unknown,
  spare?: T,
  nameOf: (path: PartPath) => Showable = partName,
): Reading<T> {
  const version = versionOf(content);
  if (version === undefined) return { state: 'ruined' };
  if (version > FORMAT_VERSION) return { state: 'newer' };
  const saved = salvage(schema, migrate(kind, content, version), spare);
  if (!saved) return { state: 'ruined' };
  return { state: 'read', value: saved.value, damaged: saved.damaged.map(nameOf) };
}

export function withVersion<T extends object>(value: T): T & { version: number } {
  return { version: FORMAT_VERSION, ...value };
}
