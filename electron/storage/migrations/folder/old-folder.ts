// Reads what an older version left in a data folder, without changing or checking it.
import { createHash } from 'node:crypto';
import { closeSync, existsSync, openSync, readdirSync, readSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { IdSchema } from '../../../../shared/base/schemas';
import { errorCode } from '../../causes';
import { copyPath, readIfPresent } from '../../files';
import { gamesPath, historyPath, NAMES } from '../../layout';
import { FORMAT_VERSION, parseJson, versionOf } from '../../versions';
import { fieldsOf, type DocumentKind, type Fields } from '../migration';

export interface OldFile {
  path: string;
  kind: DocumentKind;
}

export interface OldContent {
  version: number;
  /** A document, a list's header, or a history's entries. A line that is not JSON stays a string. */
  content: unknown;
  /** What follows a list's header. */
  words?: Buffer;
}

function namesIn(folder: string): string[] {
  return existsSync(folder) ? readdirSync(folder) : [];
}

export function playersIn(folder: string): string[] {
  return namesIn(join(folder, NAMES.players)).filter((name) => v.is(IdSchema, name));
}

/** Every file but the lists, of which there may be thousands. */
export function familyFiles(folder: string): OldFile[] {
  return [
    ...playersIn(folder).flatMap((id): OldFile[] => [
      { path: gamesPath(folder, id), kind: 'games' },
      { path: historyPath(folder, id), kind: 'history' },
    ]),
    { path: join(folder, NAMES.lists, 'index.json'), kind: 'listIndex' },
    { path: join(folder, NAMES.lists, 'drafts.json'), kind: 'drafts' },
    { path: join(folder, NAMES.topTen), kind: 'topTen' },
    { path: join(folder, NAMES.roster), kind: 'roster' },
    { path: join(folder, NAMES.settings), kind: 'settings' },
    { path: join(folder, 'window.json'), kind: 'window' },
  ];
}

export function listFiles(folder: string): (OldFile & { id: string })[] {
  const ids = namesIn(join(folder, NAMES.lists)).flatMap(
    (name) => /^(own-[a-z0-9-]{1,60})\.words(\.bak)?$/.exec(name)?.[1] ?? [],
  );
  return [...new Set(ids)].map((id) => ({
    id,
    path: join(folder, NAMES.lists, `${id}.words`),
    kind: 'listHeader',
  }));
}

/** It reads only the first bytes, where the version stands. NaN if there is none. */
function statedVersion(path: string): number {
  const start = Buffer.alloc(40);
  try {
    const file = openSync(path, 'r');
    readSync(file, start);
    closeSync(file);
  } catch {
    return NaN;
  }
  return Number(/"version": ?(\d+)/.exec(start.toString())?.[1]);
}

/** Every start asks this. An old file that is past reading is no reason to upgrade again. */
export function isOld(file: OldFile): boolean {
  return [file.path, copyPath(file.path)].some(
    (path) => statedVersion(path) < FORMAT_VERSION && readOld({ ...file, path }) !== undefined,
  );
}

/** The window's place does not count, since it outlives a restore in an older version. */
export function isUpgraded({ path, kind }: OldFile): boolean {
  return (
    kind !== 'window' && [path, copyPath(path)].some((one) => statedVersion(one) >= FORMAT_VERSION)
  );
}

export function checksumOf(words: Uint8Array): string {
  return createHash('sha256').update(words).digest('hex');
}

function parse(bytes: Buffer, kind: DocumentKind): { top: unknown } & Omit<OldContent, 'version'> {
  if (kind === 'history') {
    const [top, ...content] = bytes
      .toString()
      .trimEnd()
      .split('\n')
      .map((line) => parseJson(line) ?? line);
    return { top, content };
  }
  const end = kind === 'listHeader' ? bytes.indexOf('\n') + 1 : bytes.length;
  const content = parseJson(bytes.toString('utf8', 0, end));
  if (kind !== 'listHeader') return { top: content, content };
  const words = bytes.subarray(end);
  return {
    top: checksumOf(words) === fieldsOf(content).checksum ? content : undefined,
    content,
    words,
  };
}

/** Going on without a file that is only out of reach would settle marks without their list, so that throws. */
function bytesIn(path: string): Buffer | undefined {
  try {
    return readIfPresent(path);
  } catch (error) {
    if (errorCode(error) === 'EISDIR') return undefined;
    throw error;
  }
}

/** Undefined for a file that is not an older version's, or is damaged. Opening it later says so. */
export function readOld({ path, kind }: OldFile): OldContent | undefined {
  const bytes = bytesIn(path);
  if (!bytes) return undefined;
  const { top, ...read } = parse(bytes, kind);
  const version = versionOf(top) ?? FORMAT_VERSION;
  return version < FORMAT_VERSION ? { version, ...read } : undefined;
}

export function readOldAndCopy(file: OldFile): OldContent[] {
  return [file.path, copyPath(file.path)].flatMap((path) => readOld({ ...file, path }) ?? []);
}

export function readOldOrCopy(file: OldFile): OldContent | undefined {
  return readOld(file) ?? readOld({ ...file, path: copyPath(file.path) });
}

export function fieldsIn(old: OldContent | undefined): Fields {
  return fieldsOf(old?.content);
}
