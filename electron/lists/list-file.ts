// An own list on disk: one line of JSON, then the packed list that its checksum covers.
import { createHash, subtle } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import * as v from 'valibot';
import { NameSchema } from '../../shared/words/schemas';
import { errorCode } from '../storage/causes';
import { NAMES } from '../storage/layout';
import { FORMAT_VERSION, readVersioned, type Reading } from '../storage/versioned';

const HeaderSchema = v.object({
  /** The name when the words were saved. A later one is in the index. */
  name: NameSchema,
  /** The name of the file that it came from, if it has not been edited since. */
  origin: v.optional(v.string()),
  checksum: v.string(),
});

export type Header = v.InferOutput<typeof HeaderSchema>;

export interface ListFile {
  header: Header;
  packed: Uint8Array;
}

export function listsFolder(dataFolder: string): string {
  return join(dataFolder, NAMES.lists);
}

export function listPath(folder: string, id: string): string {
  return join(folder, `${id}.words`);
}

/** The id of the list that a file, or its last good copy, belongs to. */
export function idOfFile(fileName: string): string | undefined {
  return /^(own-[a-z0-9-]{1,60})\.words(?:\.bak)?$/.exec(fileName)?.[1];
}

/** Worked out off the main thread. */
export async function checksumOf(packed: Uint8Array): Promise<string> {
  return Buffer.from(await subtle.digest('SHA-256', packed as Uint8Array<ArrayBuffer>)).toString(
    'hex',
  );
}

export function checksumNow(packed: Uint8Array): string {
  return createHash('sha256').update(packed).digest('hex');
}

export function bytesOf({ header, packed }: ListFile): Buffer {
  const firstLine = `${JSON.stringify({ version: FORMAT_VERSION, ...header })}\n`;
  return Buffer.concat([Buffer.from(firstLine), packed]);
}

/** Throws when the file may be whole but is out of reach. */
export async function readListFile(path: string): Promise<Reading<ListFile>> {
  let bytes: Buffer;
  try {
    bytes = await readFile(path);
  } catch (error) {
    if (errorCode(error) === 'ENOENT') return { state: 'missing' };
    throw error;
  }
  const start = bytes.indexOf('\n') + 1 || bytes.length;
  const header = readVersioned(bytes.toString('utf8', 0, start), HeaderSchema);
  if (header.state !== 'good') {
    // A newer version may lay its file out as one JSON document.
    return start <= 3 ? { state: stateAsJson(bytes) } : header;
  }
  const packed = bytes.subarray(start);
  if ((await checksumOf(packed)) !== header.value.checksum) return { state: 'damaged' };
  return { state: 'good', value: { header: header.value, packed } };
}

function stateAsJson(bytes: Buffer): 'newer' | 'damaged' {
  return readVersioned(bytes.toString(), HeaderSchema).state === 'newer' ? 'newer' : 'damaged';
}
