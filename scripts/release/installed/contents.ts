// Checks on the files that the package has installed.
import { listPackage } from '@electron/asar';
import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses';
import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { catalogueOf } from '../../messages/catalogues';
import { say } from '../../setup/commands.mjs';
import { output, PROGRAM_FOLDER } from './system';

export const DESKTOP_ENTRY = '/usr/share/applications/guesswork.desktop';

const RESOURCES = join(PROGRAM_FOLDER, 'resources');
const MOST_BYTES = 15_000_000;

export function checkResources(): void {
  assert.deepEqual(readdirSync(RESOURCES).sort(), [
    'LICENSE.txt',
    'THIRD-PARTY-NOTICES.txt',
    'app.asar',
    'apparmor-profile',
    'icons',
    'lists',
  ]);
  const strays = listPackage(join(RESOURCES, 'app.asar'), { isPack: false }).filter(
    (path) => !/^\/(package\.json$|out(\/|$))/.test(path) || path.endsWith('.map'),
  );
  assert.deepEqual(strays, []);
  const bytes = parseInt(output('du', ['--summarize', '--bytes', RESOURCES]));
  say(`app.asar and resources take ${(bytes / 1e6).toFixed(2)} MB`);
  assert.ok(bytes < MOST_BYTES, `They should take under ${MOST_BYTES} bytes.`);
}

export function checkNotices(): void {
  const notices = readFileSync(join(RESOURCES, 'THIRD-PARTY-NOTICES.txt'), 'utf8');
  // One from each source: the page, the main process, the list worker, the fonts and the pictures.
  for (const name of [
    'svelte',
    'electron-store',
    'iconv-lite',
    'andika',
    'fluent-emoji-flat',
    'twemoji-font',
  ]) {
    assert.ok(notices.includes(`${name} `), `The notices leave out ${name}.`);
  }
  for (const name of ['LICENSE.electron.txt', 'LICENSES.chromium.html']) {
    assert.ok(existsSync(join(PROGRAM_FOLDER, name)), `${name} is missing.`);
  }
}

export async function checkFuses(): Promise<void> {
  const wire = await getCurrentFuseWire(join(PROGRAM_FOLDER, 'guesswork'));
  const wanted = [
    [FuseV1Options.RunAsNode, '0'],
    [FuseV1Options.EnableNodeOptionsEnvironmentVariable, '0'],
    [FuseV1Options.EnableNodeCliInspectArguments, '0'],
    [FuseV1Options.GrantFileProtocolExtraPrivileges, '0'],
    [FuseV1Options.OnlyLoadAppFromAsar, '1'],
    [FuseV1Options.EnableEmbeddedAsarIntegrityValidation, '1'],
  ] as const;
  for (const [fuse, state] of wanted) {
    assert.equal(wire[fuse], state.charCodeAt(0), `${FuseV1Options[fuse]} should be ${state}.`);
  }
}

export function checkDesktopEntry(): void {
  output('desktop-file-validate', [DESKTOP_ENTRY]);
  const entry = readFileSync(DESKTOP_ENTRY, 'utf8');
  assert.ok(entry.includes(`Comment[pt_BR]=${catalogueOf('pt-BR')['desktop.about']}`));
  assert.match(entry, /^Categories=Game;/m);
  assert.match(entry, /^MimeType=text\/x-guesswork-list;application\/x-kvtml;$/m);
  assert.match(entry, /^Exec=\/opt\/Guesswork\/guesswork %U$/m);
  assert.ok(existsSync('/usr/share/icons/hicolor/256x256/apps/guesswork.png'), 'It has no icon.');
}
