import type { Page } from '@playwright/test';
import { cpSync, readFileSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { NAMES } from '../../electron/storage/layout';
import { ROOT } from '../../scripts/setup/commands.mjs';
import type { Guesswork } from './app';

export const notices = (page: Page) => page.getByRole('complementary', { name: 'Notices' });

/** Gives the app an evening's play by Mia and Sam to start from. */
export function useSampleFamily({ dataFolder }: Guesswork) {
  cpSync(join(ROOT, 'electron/storage/samples/version-1'), dataFolder, { recursive: true });
}

/** The text of each of the family's files. Chromium keeps its own in the same folder. */
export function familyFiles({ dataFolder }: Guesswork) {
  const within = (name: string): [string, string][] => {
    const path = join(dataFolder, name);
    if (statSync(path).isFile()) return [[name, readFileSync(path, 'utf8')]];
    return readdirSync(path).flatMap((child) => within(`${name}/${child}`));
  };
  const isOurs = (name: string) => Object.values(NAMES).some((ours) => name.startsWith(ours));
  return Object.fromEntries(readdirSync(dataFolder).filter(isOurs).flatMap(within));
}
