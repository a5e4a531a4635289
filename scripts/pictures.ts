import { mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { LEVEL_STICKERS } from '../shared/games/safes/levels';
import { AVATARS } from '../shared/players/names';
import { pictureFile } from '../shared/words/pictures';

interface IconSet {
  icons: Record<string, { body: string }>;
  aliases?: Record<string, { parent: string }>;
}

const require = createRequire(import.meta.url);

/** Writes the pictures that the built-in lists, the avatars and the safes use. The whole set is too large to ship. */
export function writePictures(listsFolder: string, publicFolder: string): void {
  const { icons, aliases }: IconSet = require('@iconify-json/fluent-emoji-flat/icons.json');
  const names: Record<string, string> = require('@iconify-json/fluent-emoji-flat/chars.json');
  const texts = readdirSync(listsFolder).map((file) =>
    readFileSync(join(listsFolder, file), 'utf8'),
  );
  const used = [...texts, ...Object.values(AVATARS), ...LEVEL_STICKERS]
    .join(' ')
    .match(/\p{RGI_Emoji}|\p{Extended_Pictographic}/gv);
  const wanted = new Set(used?.map(pictureFile));
  rmSync(publicFolder, { recursive: true, force: true });
  mkdirSync(join(publicFolder, 'pictures'), { recursive: true });
  for (const [codes, name] of Object.entries(names)) {
    const file = pictureFile(
      String.fromCodePoint(...codes.split('-').map((code) => parseInt(code, 16))),
    );
    const icon = icons[aliases?.[name]?.parent ?? name];
    if (!icon || !wanted.has(file)) continue;
    writeFileSync(
      join(publicFolder, file),
      `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">${icon.body}</svg>`,
    );
  }
}
