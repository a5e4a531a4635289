import { ESLint } from 'eslint';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'svelte/compiler';
import { describe, expect, it } from 'vitest';
import { catalogueOf } from './messages/catalogues';
import { SOURCE, textsOf } from './messages/files';
import { ROOT } from './setup/commands.mjs';

function sources(folder: string, ending: RegExp) {
  return readdirSync(join(ROOT, folder), { recursive: true, encoding: 'utf8' })
    .filter((name) => ending.test(name) && !/\.(test|generated)\.ts$/.test(name))
    .map((name) => readFileSync(join(ROOT, folder, name), 'utf8'));
}

describe('the layers', () => {
  const eslint = new ESLint({ cwd: ROOT });

  it.each([
    ['renderer/widgets/a.ts', '../state/app.svelte', false],
    ['renderer/family/a.ts', '../lists/b', false],
    ['renderer/games/party/a.ts', '../hangman/b', false],
    ['renderer/games/numbers/a.ts', '../../shell/b', false],
    ['renderer/games/party/a.ts', '../../play/b', true],
    ['renderer/state/a.ts', '../../shared/family/b', true],
    ['renderer/shell/a.ts', '../../electron/b', false],
    ['electron/storage/a.ts', '../family/b', false],
    ['electron/lists/a.ts', '../storage/b', true],
    ['shared/base/a.ts', 'node:fs', false],
    ['shared/base/a.ts', '../words/b', false],
    ['shared/words/a.ts', '../games/hangman/b', false],
    ['shared/words/a.ts', '../numbers/b', false],
    ['shared/games/safes/a.ts', '../numbers/b', false],
    ['shared/games/safes/a.ts', '../../numbers/b', true],
    ['shared/games/party/a.ts', '../../family/b', false],
    ['shared/family/a.ts', '../games/party/b', true],
  ])('let %s import %s: %s', async (filePath, from, isAllowed) => {
    const [{ errorCount }] = await eslint.lintText(`export * from '${from}';`, { filePath });
    expect(errorCount === 0).toBe(isAllowed);
  });
});

describe('text that a player sees', () => {
  const SHOWN = /^(aria-label|title|label|about|action|keep|placeholder|alt|text)$/;

  /** Words written straight into markup, between tags or in an attribute that is shown. */
  function wordsIn(node: unknown): string[] {
    if (typeof node !== 'object' || node === null) return [];
    const { type, name, data } = node as Record<string, string>;
    if (type === 'Text') return /\p{L}{2}/u.test(data) ? [data.trim()] : [];
    if (type === 'StyleDirective' || (type === 'Attribute' && !SHOWN.test(name))) return [];
    return Object.values(node).flatMap(wordsIn);
  }

  const wordsOf = (source: string) => wordsIn(parse(source, { modern: true }).fragment);

  it('is never written into a component', () => {
    expect(wordsOf('<p class="note" title="One">Two {three}</p>')).toEqual(['One', 'Two']);
    expect(sources('renderer', /\.svelte$/).flatMap(wordsOf)).toEqual([]);
  });

  it('is all that the catalogue holds', () => {
    const code = ['shared', 'electron', 'renderer', 'scripts']
      .flatMap((folder) => sources(folder, /\.(ts|mjs|svelte)$/))
      .join();
    const built = [...code.matchAll(/`(\w+\.[\w.]*\$\{[^`]*)`/g)].map(
      ([, template]) => new RegExp(`^${template.replace(/\$\{[^}]*\}/g, '[\\w-]+')}$`),
    );
    const isUsed = (id: string) =>
      code.includes(`'${id}'`) || built.some((pattern) => pattern.test(id));
    expect(
      [...Object.keys(catalogueOf('en-GB')), 'party.nothing'].filter((id) => !isUsed(id)),
    ).toEqual(['party.nothing']);
  });

  it("is never borrowed from a game's own file", () => {
    const games = readdirSync(join(ROOT, 'renderer/games'));
    // The shell stands above the games, and may name what they offer.
    const rooms = ['shared', 'renderer', 'electron']
      .flatMap((top) =>
        readdirSync(join(ROOT, top), { withFileTypes: true })
          .filter((one) => one.isDirectory())
          .map(({ name }) => `${top}/${name}`),
      )
      .flatMap((room) => (room.endsWith('/games') ? games.map((game) => `${room}/${game}`) : room))
      .filter((room) => !/shell|node_modules/.test(room));
    const owned = [...textsOf(SOURCE)].filter(
      ([id, { feature }]) => games.includes(feature) && !id.startsWith('game.'),
    );
    const borrowed = rooms.flatMap((room) => {
      const code = sources(room, /\.(ts|svelte)$/).join();
      return owned
        .filter(
          ([id, { feature }]) => !room.endsWith(`games/${feature}`) && code.includes(`'${id}'`),
        )
        .map(([id]) => `${room} uses ${id}`);
    });
    expect(owned.length).toBeGreaterThan(100);
    expect(borrowed).toEqual([]);
  });
});
