import type { default as Conf, Options } from 'conf';
import { basename, dirname } from 'node:path';
import { flushFolder } from './files';
import { fieldsOf } from './migrations/migration';
import { parseJson, readDocument, withVersion, type DocumentShape, type Reading } from './versions';

/** How one kind of file is read and written. */
export interface Format<T> {
  empty(): T;
  /** What `spare` has may stand in for a damaged part. */
  decode(bytes: Buffer, spare: T): Reading<T>;
  /** Null when there should be no file. */
  encode(value: T): string | Uint8Array | null;
  /** For a file that something else reads and writes. Its copy is still encoded here. */
  owner?: {
    read(path: string, spare: T): Reading<T>;
    write(path: string, value: T): void;
  };
}

export interface JsonType<T> extends DocumentShape<T> {
  empty(): T;
}

export function jsonText(value: object): string {
  return `${JSON.stringify(withVersion(value), null, 2)}\n`;
}

export function jsonFormat<T extends object>(type: JsonType<T>): Format<T> {
  return {
    empty: type.empty,
    decode: (bytes, spare) => readDocument(type, parseJson(bytes.toString()), spare),
    encode: jsonText,
  };
}

type StoreOptions = Options<Record<string, unknown>> & { name: string };

/** electron-store's constructor, which only the running app can supply. */
export type OpenStore = (options: StoreOptions) => Pick<Conf, 'store'>;

export function storeFormat<T extends object>(type: JsonType<T>, openStore: OpenStore): Format<T> {
  // A format serves one file.
  let store: ReturnType<OpenStore> | undefined;
  const open = (path: string): ReturnType<OpenStore> =>
    (store ??= openStore({
      cwd: dirname(path),
      name: basename(path, '.json'),
      accessPropertiesByDotNotation: false,
      // Left to itself, electron-store throws on a file that is not JSON, or wipes it.
      deserialize: (text) => fieldsOf(parseJson(text)),
    }));
  return {
    ...jsonFormat(type),
    owner: {
      read: (path, spare) => readDocument(type, open(path).store, spare),
      write: (path, value) => {
        open(path).store = withVersion(value);
        flushFolder(dirname(path));
      },
    },
  };
}
