import * as v from 'valibot';
import { copyPath, writeAtomically } from './files';

export const FORMAT_VERSION = 1;

export type Writer = (path: string, content: object) => void;

export type Reading<T> = { state: 'good'; value: T } | { state: 'missing' | 'damaged' | 'newer' };

const Versioned = v.object({ version: v.pipe(v.number(), v.integer(), v.minValue(1)) });

/** Checks the text of a versioned JSON document. */
export function readVersioned<T>(text: string, schema: v.GenericSchema<unknown, T>): Reading<T> {
  try {
    // Notepad puts a byte-order mark in front of a file that it saves.
    const content: unknown = JSON.parse(text.replace(/^\uFEFF/, ''));
    if (v.parse(Versioned, content).version > FORMAT_VERSION) return { state: 'newer' };
    return { state: 'good', value: v.parse(schema, content) };
  } catch {
    return { state: 'damaged' };
  }
}

function asText(content: object): string {
  return `${JSON.stringify(content, null, 2)}\n`;
}

export const writeJson: Writer = (path, content) => writeAtomically(path, asText(content));

/** Writes a file and its last good copy at once, and throws if it cannot. */
export function writeVersioned(path: string, value: object, writer = writeJson): void {
  const content = { version: FORMAT_VERSION, ...value };
  writer(path, content);
  writeAtomically(copyPath(path), asText(content), { fsync: false });
}
