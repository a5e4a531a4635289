#!/usr/bin/env node
// electron-builder downloads fpm to make a .deb. This takes the same arguments and uses dpkg-deb,
// so the desktop entry, file types and install scripts are the ones that a release has.
import { execFileSync } from 'node:child_process';
import { chmodSync, cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** @type {Map<string, string[]>} */
const options = new Map();
/** Each is SOURCE=DESTINATION. @type {string[]} */
const copies = [];
const words = process.argv.slice(2).filter((word) => !['--force', '--debug'].includes(word));
for (let word = words.shift(); word !== undefined; word = words.shift()) {
  if (word.startsWith('-')) options.set(word, [...(options.get(word) ?? []), words.shift() ?? '']);
  else copies.push(word);
}

/**
 * @param {string} name
 * @returns {string}
 */
function option(name) {
  return options.get(name)?.join(', ') ?? '';
}

/** @param {string} tree */
function writeControlFiles(tree) {
  const fields = {
    Package: option('--name'),
    Version: option('--version'),
    Architecture: option('--architecture'),
    Maintainer: option('--maintainer'),
    'Installed-Size': parseInt(execFileSync('du', ['-sk', tree], { encoding: 'utf8' })),
    Depends: option('-d'),
    Recommends: option('--deb-recommends'),
    Section: option('--category'),
    Priority: option('--deb-priority'),
    Description: option('--description'),
  };
  const lines = Object.entries(fields).map(([name, value]) => (value ? `${name}: ${value}\n` : ''));
  const folder = join(tree, 'DEBIAN');
  mkdirSync(folder);
  writeFileSync(join(folder, 'control'), lines.join(''));
  const scripts = { postinst: option('--after-install'), postrm: option('--after-remove') };
  for (const [name, source] of Object.entries(scripts)) {
    cpSync(source, join(folder, name));
    chmodSync(join(folder, name), 0o755);
  }
}

const tree = mkdtempSync(join(tmpdir(), 'guesswork-deb-'));
try {
  for (const copy of copies) {
    const split = copy.lastIndexOf('=');
    const destination = join(tree, copy.slice(split + 1));
    cpSync(copy.slice(0, split), destination, { recursive: true, verbatimSymlinks: true });
  }
  writeControlFiles(tree);
  // Whatever the builder's umask, every user has to be able to run the app.
  execFileSync('chmod', ['-R', 'u+w,go-w,a+rX', tree]);
  // The lightest xz, since every run of the installed-app test waits for it.
  execFileSync('dpkg-deb', ['--root-owner-group', '-Zxz', '-z0', '-b', tree, option('--package')]);
} finally {
  rmSync(tree, { recursive: true });
}
