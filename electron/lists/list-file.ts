// An own list on disk: one line of JSON, then the packed list that its checksum covers.
import { readFileSync } from 'node:fs';
import { createHash } from 'node:crypto';
import { join } from 'node:path';
import * as v from 'valibot';
import { orElse } from '../../shared/base/schemas';
import { CorrectionsSchema, MemorySchema } from '../../shared/reader/corrections';
import { ListEditsSchema, NameSchema } from '../../shared/words/schemas';
import { copyPath } from '../storage/files';
import type { Format } from '../storage/formats';
import { NAMES } from '../storage/layout';
import { fieldsOf } from '../storage/migrations/migration';
import {
  FORMAT_VERSION,
  migrate,
  versionOf,
  parseJson,
  readDocument,
  withVersion,
  type Reading,
} from '../storage/versions';

/** Where a list came from. */
export const PROVENANCE = {
  /** The file's name. */
  origin: v.optional(v.string()),
  /** The file's checksum and what was put right in its preview, for when it or its like is opened. */
  reading: v.optional(
    v.object({
      checksum: v.string(),
      corrections: CorrectionsSchema,
      memory: v.optional(MemorySchema),
    }),
  ),
};

const HeaderSchema = v.object({
  /** The name when the words were saved. A later one is in the index. */
  name: orElse(NameSchema, '?'),
  ...PROVENANCE,
  edits: v.optional(ListEditsSchema),
  checksum: v.string(),
});

export type Header = v.InferOutput<typeof HeaderSchema>;

export type Provenance = Pick<Header, keyof typeof PROVENANCE>;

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

export function checksumOf(packed: Uint8Array): string {
  return createHash('sha256').update(packed).digest('hex');
}

export function bytesOf({ header, packed }: ListFile): Buffer {
  return Buffer.concat([Buffer.from(`${JSON.stringify(withVersion(header))}\n`), packed]);
}

function decode(bytes: Buffer, spare: ListFile | null): Reading<ListFile> {
  // A newer version may lay its file out as one JSON document, with a lone brace on the first line.
  const lineEnd = bytes.indexOf('\n') + 1;
  const start = lineEnd > 3 ? lineEnd : bytes.length;
  const content = parseJson(bytes.toString('utf8', 0, start));
  const packed = bytes.subarray(start);
  const version = versionOf(content) ?? FORMAT_VERSION;
  const header = readDocument({ kind: 'listHeader', schema: HeaderSchema }, content, spare?.header);
  if (header.state !== 'read') return header;
  if (checksumOf(packed) !== header.value.checksum) return { state: 'ruined' };
  const words = migrate('listWords', packed, version) as Uint8Array;
  const checksum = words === packed ? header.value.checksum : checksumOf(words);
  return { ...header, value: { header: { ...header.value, checksum }, packed: words } };
}

/** The name in a list's first line, for a notice about a file that cannot be read whole. */
export function nameInFile(path: string): string | undefined {
  const names = [path, copyPath(path)].map((one) => {
    try {
      return fieldsOf(parseJson(readFileSync(one, 'utf8').split('\n', 1).join())).name;
    } catch {
      return undefined;
    }
  });
  return names.find((name) => v.is(NameSchema, name));
}

/** Null is a list that is not there. */
export const LIST_FORMAT: Format<ListFile | null> = {
  empty: () => null,
  decode,
  encode: (list) => list && bytesOf(list),
};
