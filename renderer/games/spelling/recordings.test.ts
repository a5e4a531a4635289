// @vitest-environment happy-dom
import { screen, waitFor } from '@testing-library/svelte';
import { beforeEach, expect, it, vi } from 'vitest';
import { addList } from '../../../electron/lists/test-home';
import { valueOf } from '../../../shared/testing';
import { idOf, wholeList } from '../../../shared/words/types';
import { click, news, openApp, textOf } from '../../shell/test-app';

const SOUND = new Uint8Array([1, 2, 3]);
const system = { voices: [], speak: vi.fn() };

beforeEach(() => {
  system.voices = [{ name: 'Satu', lang: 'fi', localService: true }];
  system.speak = vi.fn((utterance) => utterance.onstart());
  vi.stubGlobal('speechSynthesis', {
    getVoices: () => system.voices,
    speak: (utterance) => system.speak(utterance),
    cancel: () => undefined,
    addEventListener: () => undefined,
  });
  vi.stubGlobal('SpeechSynthesisUtterance', function (text) {
    return { text };
  });
});

async function withWords(text) {
  const opened = await openApp({ player: 'Mia', game: 'spelling' });
  const { app, data } = opened;
  const id = await addList(data.lists, 'Week', text);
  app.household.play('spelling', { type: 'chooseWords', choice: wholeList(id) });
  await screen.findByRole('table');
  const record = (wordId) => app.speech.setRecording({ listId: id, wordId }, SOUND);
  const recorded = async (listId = id) =>
    valueOf(await app.ask('chosenWords', wholeList(listId)))
      .entries.filter((entry) => data.recordings.has({ listId, wordId: idOf(entry) }))
      .map(({ word }) => word);
  return { ...opened, id, record, recorded };
}

const english = (...names) => names.map((name) => ({ name, lang: 'en-US', localService: true }));
const alertSays = (text) => waitFor(() => expect(textOf('alert')).toMatch(text));

it('asks about a changed word that is only recorded, and follows a correction alone', async () => {
  const { app, id, record, recorded } = await withWords('wos\nwould\nbecause');
  for (const word of ['WOS', 'WOULD']) await record(word);
  const edit = { id, name: 'Week', text: 'was\ncould\nbecause' };
  expect(valueOf(await app.ask('saveList', edit)).changes).toHaveLength(2);
  await app.ask('saveList', { ...edit, corrected: ['WOS'] });
  expect(await recorded()).toEqual(['WAS']);
  expect(await recorded(valueOf(await app.ask('copyList', { id })).id)).toEqual(['WAS']);
});

it('keeps a deleted list’s recordings until it is deleted for good', async () => {
  const { app, data, id, record } = await withWords('because');
  await record('BECAUSE');
  const kept = [];
  for (const request of ['eraseList', 'removeList', 'eraseList']) {
    await app.ask(request, { id });
    kept.push(data.recordings.has({ listId: id, wordId: 'BECAUSE' }));
  }
  expect(kept).toEqual([true, true, false]);
});

it('says why a recording could not be saved', async () => {
  const { app, folder, record } = await withWords('because');
  folder.write('recordings', 'a file in the folder’s place');
  expect(app.t.text((await record('BECAUSE')).problem)).toMatch(/could not be changed\. \w/);
});

it('deletes a recording only after a question', async () => {
  const { record, recorded } = await withWords('because');
  await record('BECAUSE');
  await click('For grown-ups', 'Record the words', 'Delete the recording', 'Keep it');
  expect(await recorded()).toEqual(['BECAUSE']);
  await click('Delete the recording', 'Delete for good');
  await screen.findByText('0 of 1 recorded');
});

it.each([
  ['NotFoundError', /No microphone was found/],
  ['NotAllowedError', /not allowed to use the microphone/],
  ['NotReadableError', /would not start/],
])('names the cause of a %s', async (name, text) => {
  const getUserMedia = () => Promise.reject(Object.assign(new Error(), { name }));
  Object.defineProperty(navigator, 'mediaDevices', { value: { getUserMedia }, configurable: true });
  await withWords('because');
  await click('For grown-ups', 'Record the words');
  await waitFor(async () => {
    await click('Record');
    expect(textOf('alert')).toMatch(text);
  });
});

it('tells nobody to listen while the volume is at zero, or once the voice has failed', async () => {
  system.voices = english('Samantha');
  const { app } = await withWords('because\nthought\nshould');
  await click('For grown-ups', 'Take a test');
  await waitFor(() => expect(news()).toMatch(/Listen/));
  app.settings.change({ volume: 0 });
  await alertSays(/volume is at zero/);
  expect(news()).toMatch(/Ask a grown-up/);
  system.speak = vi.fn((utterance) => utterance.onerror());
  app.settings.change({ volume: 50 });
  await alertSays(/voice did not work/);
  expect(news()).toMatch(/Ask a grown-up/);
});

it('speaks in the voice that the family chose, for as long as it is there', async () => {
  system.voices = english('Samantha', 'Zoe');
  const { app } = await withWords('because');
  for (const en of ['Zoe', 'Uninstalled']) {
    app.settings.change({ voices: { en } });
    await app.speech.say({ text: 'because', language: 'en' });
  }
  expect(system.speak.mock.calls.map(([{ voice }]) => voice.name)).toEqual(['Zoe', 'Samantha']);
});
