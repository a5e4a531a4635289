import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

interface Manifest {
  name: string;
  version: string;
  license?: string;
  author?: string | { name: string };
}

const LICENCE_FILE = /^(licen[cs]e|copying|notice)/i;

function readJson<T>(folder: string, file: string): T {
  return JSON.parse(readFileSync(join(folder, file), 'utf8'));
}

function authorOf(folder: string, { name, author }: Manifest): string | undefined {
  // An Iconify package repackages pictures, and names their real author in info.json.
  const credited = name.startsWith('@iconify-json/')
    ? readJson<Pick<Manifest, 'author'>>(folder, 'info.json').author
    : author;
  return typeof credited === 'string' ? credited : credited?.name;
}

function standardText(folder: string, manifest: Manifest): string {
  const author = authorOf(folder, manifest);
  if (manifest.license !== 'MIT' || !author) {
    throw new Error(`${manifest.name} is bundled, but has no licence text to ship with it.`);
  }
  const ownLicence = readFileSync('LICENSE', 'utf8');
  return [
    'This package includes no licence file. It declares the MIT licence and the\n' +
      'author below, so the standard text of that licence is given.',
    `Copyright (c) ${author}`,
    ownLicence.slice(ownLicence.indexOf('Permission is hereby granted')).trim(),
  ].join('\n\n');
}

/** unpdf has PDF.js built into it, but not that licence. TypeScript's file is the same standard text. */
function builtInto({ name }: Manifest): string[] {
  if (name !== 'unpdf') return [];
  return [
    'It includes PDF.js, copyright the Mozilla Foundation, under this licence:',
    readFileSync('node_modules/typescript/LICENSE.txt', 'utf8').trim(),
  ];
}

/** One package's name, version and licence text. */
export function licenceNotice(folder: string): string {
  const manifest = readJson<Manifest>(folder, 'package.json');
  const texts = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && LICENCE_FILE.test(entry.name))
    .map(({ name }) => readFileSync(join(folder, name), 'utf8').trim());
  const heading = `${manifest.name} ${manifest.version} (${manifest.license ?? 'see below'})`;
  return [
    heading,
    ...(texts.length > 0 ? texts : [standardText(folder, manifest)]),
    ...builtInto(manifest),
  ].join('\n\n');
}
