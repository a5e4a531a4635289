import { fireEvent, screen, waitFor, within } from '@testing-library/svelte';
import { writeFileSync } from 'node:fs';
import { expect } from 'vitest';
import type { WordGameId } from '../../shared/family/games';
import { valueOf } from '../../shared/testing';
import { LIST_FILE, loaded, type openApp } from '../shell/test-app';

type Opened = Awaited<ReturnType<typeof openApp>>;

/** As choosing a file with this text in the file dialog does. */
export async function openFile({ app, folder }: Opened, text: string): Promise<void> {
  writeFileSync(folder.outside(LIST_FILE), text);
  await app.listImport.open({ from: 'dialog' });
  await loaded();
}

/** Each of the family's lists by its name, with its lines as the editor has them. */
async function ownLists({ data }: Opened): Promise<Record<string, string>> {
  const { library } = data.lists;
  const own = (await library.summaries()).filter(({ builtIn }) => !builtIn);
  const texts = own.map(async ({ id, name }) => [name, valueOf(await library.textOf(id)).trim()]);
  return Object.fromEntries(await Promise.all(texts));
}

export function expectLists(opened: Opened, lists: Record<string, string>): Promise<void> {
  return waitFor(async () => expect(await ownLists(opened)).toEqual(lists));
}

export function expectPlaying({ app }: Opened, game: WordGameId, name: string): Promise<void> {
  return waitFor(() => expect(app.lists.find(app.wordsFor(game).listId)?.name).toBe(name));
}

export function dialog(name: string | RegExp): Promise<HTMLElement> {
  return screen.findByRole('dialog', { name });
}

export async function clickIn(title: string | RegExp, name: string | RegExp): Promise<void> {
  await fireEvent.click(await within(await dialog(title)).findByRole('button', { name }));
  await loaded();
}

/** So many different words, each a line. */
export function manyWords(count: number): string[] {
  const letter = (digit: string): string => 'abcdefghij'.charAt(Number(digit));
  return Array.from({ length: count }, (_, place) => `w${String(place).replace(/\d/g, letter)}`);
}
