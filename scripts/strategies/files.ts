import { readFile, writeFile } from 'node:fs/promises';

function fileFor(name: string): URL {
  return new URL(`../../resources/strategies/${name}.bin`, import.meta.url);
}

export function readStrategyFile(name: string): Promise<Uint8Array> {
  return readFile(fileFor(name));
}

export function writeStrategyFile(name: string, bytes: Uint8Array): Promise<void> {
  return writeFile(fileFor(name), bytes);
}
