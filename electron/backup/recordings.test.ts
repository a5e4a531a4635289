import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { t, valueOf } from '../../shared/testing';
import { NOW, TestFolder } from '../data/test-folder';
import { writeBackup } from './backup';
import { restore } from './restore';
import { unpackBackup } from './unpack';

const OWL = { listId: 'hangman', wordId: 'OWL' };
const YAK = { listId: 'hangman', wordId: 'YAK' };

async function backupWith(...words) {
  const folder = new TestFolder();
  const data = folder.withMia();
  for (const word of words) await data.recordings.save(word, Buffer.from(word.wordId));
  folder.write('recordings/.DS_Store', 'x');
  folder.write('recordings/hangman/Thumbs.db', 'x');
  valueOf(await writeBackup(data, folder.outside('backup.json'), NOW));
  return folder.outside('backup.json');
}

test.each([
  ['with recordings', () => backupWith(OWL), 1],
  ['with none', () => backupWith(), 0],
  ['from version 2', () => 'electron/storage/samples/backup-version-2.json', 0],
])(
  'a backup %s replaces the recordings, and undoing it brings them back',
  async (_, make, count) => {
    const backup = valueOf(unpackBackup(await make()));
    expect(backup.contents).toMatchObject({ recordings: count, damage: null });
    const data = new TestFolder().start();
    await data.recordings.save(YAK, Buffer.from('mine'));
    const kept = valueOf(await restore(data, backup, NOW));
    expect([data.recordings.has(OWL), data.recordings.has(YAK)]).toEqual([count === 1, false]);
    valueOf(await restore(data, valueOf(unpackBackup(`${kept}/Guesswork backup.json`)), NOW));
    expect(String(valueOf(await data.recordings.read(YAK)))).toBe('mine');
  },
);

test.each([{ sound: 'not sound!' }, { file: '../players.json' }])(
  'a recording with %o is named and left out',
  async (damage) => {
    const path = await backupWith(OWL, YAK);
    const backup = JSON.parse(readFileSync(path, 'utf8'));
    Object.assign(backup.recordings[0], damage);
    writeFileSync(path, JSON.stringify(backup));
    const { contents } = valueOf(unpackBackup(path));
    expect(contents.recordings).toBe(1);
    expect(t.text(contents.damage)).toContain('recordings › 1');
  },
);
