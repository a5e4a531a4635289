// Installs a .deb, plays as a new user and removes it. Each check carries on from the one before.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { listName } from '../../../shared/words/list-names';
import { translatorFor } from '../../messages/catalogues';
import { fieldOf } from '../../processes';
import { say } from '../../setup/commands.mjs';
import { Account, removeAccount } from './account';
import {
  checkDesktopEntry,
  checkFuses,
  checkNotices,
  checkResources,
  DESKTOP_ENTRY,
} from './contents';
import { InstalledApp } from './installed-app';
import { installPackage, output, PROGRAM_FOLDER, purgePackage } from './system';
import { until } from './waiting';

function cleanUp(): void {
  try {
    purgePackage();
  } finally {
    removeAccount();
  }
}

// A run that was killed outright leaves its user behind.
removeAccount();
process.on('exit', cleanUp);
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => process.exit(1));

const [deb = ''] = process.argv.slice(2);
const t = translatorFor('en-US');
const account = new Account();
const app = new InstalledApp(account);
process.prependListener('exit', () => app.kill());

async function playList(name: string, word: string): Promise<void> {
  await app.play(word);
  const score = app.topTen.find(({ list }) => listName(list, t) === name);
  assert.deepEqual([score?.name, score?.tried, score?.solved], ['Ann', 1, 1]);
}

const CHECKS: Record<string, () => void | Promise<void>> = {
  'the package installs': () => installPackage(deb),
  'it carries only bundled code and resources': checkResources,
  'it carries the licence notices': checkNotices,
  'it has a desktop entry under Games': checkDesktopEntry,

  'its fuses are set': async () => {
    await checkFuses();
    const asNode = account.login({ ELECTRON_RUN_AS_NODE: '1' });
    assert.match(output('guesswork', ['--version'], asNode), /^guesswork \d/);
  },

  'it takes .lst and .kvtml files, and leaves .txt alone': () => {
    const opensHere = (name: string, content: string): boolean => {
      const about = output('gio', ['info', account.file(name, content)], account.login());
      const type = /standard::content-type: (.*)/.exec(about)?.[1] ?? '';
      return output('gio', ['mime', type], account.login()).includes('guesswork.desktop');
    };
    assert.ok(opensHere('a.lst', 'cat\n') && opensHere('B.LST', 'cat\r\n'));
    assert.ok(opensHere('c.kvtml', '<?xml version="1.0"?>\n<kvtml version="2.0"/>\n'));
    assert.ok(!opensHere('d.txt', 'cat\n'));
  },

  'a normal user plays a word from a custom list': async () => {
    account.file('Birds.lst', 'puffin\n');
    await app.start('--player', 'Ann', 'Birds.lst');
    await until('the list is chosen', () => app.customList);
    await playList('Birds', 'puffin');
  },

  'the page is in the sandbox': () => {
    const namespaces = (pid: number): number => fieldOf(pid, 'NSpid').length;
    assert.ok(app.renderers.length > 0, 'No renderer is running.');
    for (const pid of app.renderers) {
      assert.ok(namespaces(pid) > namespaces(process.pid), 'It has no namespace.');
      assert.deepEqual(fieldOf(pid, 'Seccomp'), ['2'], 'Its system calls are not filtered.');
    }
  },

  'a list opened from the desktop is played, and no key opens DevTools': async () => {
    const [renderers, before] = [app.renderers.length, app.customList];
    for (const key of ['ctrl+shift+i', 'F12']) app.press(key);
    // UTF-16 makes the list worker load a further chunk from inside app.asar.
    const list = account.file('Fruit.lst', Buffer.from('\uFEFFquince\n', 'utf16le'));
    spawn('gio', ['open', list], { ...account.login(), stdio: 'ignore' });
    await until('the second list is chosen', () => app.customList && app.customList !== before);
    await playList('Fruit', 'quince');
    // Keys arrive in order, so by now DevTools would have a renderer of their own.
    assert.ok(app.renderers.length <= renderers, 'DevTools opened.');
  },

  'the package recommends a speech engine': () => {
    const recommended = output('dpkg-query', ['-W', '-f', '${Recommends}', 'guesswork']);
    assert.match(recommended, /speech-dispatcher-espeak-ng/);
  },

  'it exits from its menu': async () => assert.equal(await app.exit(), 0),

  "removing it keeps the family's data": () => {
    purgePackage();
    assert.deepEqual([PROGRAM_FOLDER, DESKTOP_ENTRY, '/usr/bin/guesswork'].filter(existsSync), []);
    assert.equal(app.topTen.length, 2);
  },
};

let passed = 0;
try {
  for (const [name, check] of Object.entries(CHECKS)) {
    say(name);
    await check();
    passed += 1;
  }
} catch (error) {
  console.error(error, `\n\nThe app printed:\n${app.log}`);
  process.exitCode = 1;
}
console.log(`installed: ${passed} passed, ${process.exitCode ? 1 : 0} failed`);
process.exit();
