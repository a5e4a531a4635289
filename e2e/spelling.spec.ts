import type { Page } from '@playwright/test';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, type Guesswork } from './support/app';
import { FAKE_MICROPHONE, record, recordingPanel, speak } from './support/microphone';
import { readPdf } from './support/paper';
import {
  alert,
  button,
  closeDialog,
  dialog,
  goHome,
  items,
  radio,
  status,
  tableRows,
  openDetails,
} from './support/play';
import { everythingReadable } from './support/readable';
import { asGrownUp, cover, openWords, spellingEntry, write } from './support/spelling';

const EMAIL =
  'Dear parents,\n\nThe test is on Friday.\n\nbeleive, February, although\n\nKind regards,\nMrs Lee';

const standings = (page: Page) => tableRows(page, "This week's words");

/** Starts the app on a day in March 2030, which begins on a Friday, and opens Spelling. */
async function onDay(app: Guesswork, day: number) {
  await app.settle();
  const page = await app.restart('--player', 'Mia', FAKE_MICROPHONE);
  await page.clock.setSystemTime(new Date(2030, 2, day, 17));
  await page.evaluate((hasVoices) => {
    if (hasVoices) speechSynthesis.getVoices = () => [];
    // Each recording is known by its bytes, which the page has only when it is about to play them.
    const { createObjectURL } = URL;
    URL.createObjectURL = (blob: Blob) => {
      Object.assign(window, { heard: blob });
      return createObjectURL(blob);
    };
  }, process.platform !== 'linux');
  await app.launchAgain({ game: 'spelling' });
  return page;
}

/** The child is told to listen, and what is played is the recording that was made of this word. */
async function hear(app: Guesswork, sound: string) {
  await expect(status(app.page)).toContainText('Listen, then write it.');
  const heard = () => app.page.evaluate('window.heard?.bytes().then((bytes) => bytes.join())');
  await expect.poll(async () => (await heard()) === sound).toBe(true);
  await expect(alert(app.page)).toBeHidden();
}

async function recordingOf(app: Guesswork, wordId: string) {
  const { listId } = (await app.saves()).spelling.choice;
  return app.page.evaluate(
    async (word) => {
      const sound = await window.guesswork.ask('recording', word);
      return sound.ok ? sound.value.join() : undefined;
    },
    { listId, wordId },
  );
}

async function check(page: Page, ...tries: string[]) {
  for (const typed of tries) await write(page, typed);
  await button(page, /^(Next word|Finish)$/).click();
}

test('a child lives through a week with no system voice', async ({ app }) => {
  let page = await app.start('--player', 'Leo');
  const backup = join(app.folder, 'family.json');
  const sounds: Record<string, string> = {};

  await test.step('Monday: the email comes in for both, and Mia meets the words', async () => {
    page = await onDay(app, 4);
    await page.getByRole('textbox', { name: "This week's words" }).fill(EMAIL);
    await button(page, 'Leo').click();
    await button(page, 'Use these words').click();
    await button(page, 'Use this list').click();
    await expect(standings(page)).toHaveText([/beleive\s*New/, /February\s*New/, /although\s*New/]);
    await page.getByLabel('Test day').selectOption('Friday');
    await button(page, /^Today/).click();
    for (let left = 3; left > 0; left--) await check(page, await cover(page));
    await button(page, 'Done').click();
  });

  await test.step('the page asks for a voice, and a parent records theirs', async () => {
    const note = page.getByText('3 words have no voice, picture or clue');
    await expect(note).toBeVisible();
    await button(page, 'Record the words').click();
    await record(page, 'beleive', 'February', 'although');
    await button(page, 'Done').click();
    await expect(note).toBeHidden();
    for (const id of ['BELEIVE', 'FEBRUARY', 'ALTHOUGH']) sounds[id] = await recordingOf(app, id);
    expect(new Set(Object.values(sounds).filter(Boolean)).size).toBe(3);
  });

  await test.step('Tuesday: the typo is corrected, and the other words are written by ear', async () => {
    page = await onDay(app, 5);
    await asGrownUp(page, 'Edit');
    await page.getByRole('textbox', { name: 'Words' }).fill('believe\nFebruary\nalthough');
    await button(page, 'Save').click();
    await button(page, /^A correction/).click();
    await expect(standings(page).first()).toHaveText(/believe\s*Learning\s*beleive/);
    await button(page, /^Today/).click();
    await check(page, await cover(page));
    await hear(app, sounds.FEBRUARY);
    await check(page, 'Febuary', 'February');
    await hear(app, sounds.ALTHOUGH);
    await check(page, 'although');
    await check(page, await cover(page));
    await button(page, 'Done').click();
    await expect(standings(page)).toHaveText([/Learning/, /Learning\s*Febuary/, /Learned/]);
  });

  await test.step('Thursday: after a missed day comes the rehearsal, and a backup', async () => {
    page = await onDay(app, 7);
    await button(page, /^Today Rehearse 3 words/).click();
    await hear(app, sounds.BELEIVE);
    await check(page, 'believe');
    await hear(app, sounds.FEBRUARY);
    await check(page, 'February');
    await hear(app, sounds.ALTHOUGH);
    await check(page, 'although');
    await button(page, 'Done').click();
    await expect(standings(page)).toHaveText([/Learned/, /Learning/, /Learned/]);
    await goHome(page);
    await app.chooseFile(backup);
    for (const name of [/Settings/, 'Backup', 'Save a backup…']) await button(page, name).click();
    await expect(dialog(page, 'Backup')).toContainText('Everything is saved');
  });

  await test.step('that evening everything is lost, and the backup brings it back', async () => {
    await app.electron.close();
    rmSync(app.dataFolder, { recursive: true });
    page = await app.start();
    await app.chooseFile(backup);
    for (const name of [/Settings/, 'Backup', 'Restore a backup…'])
      await button(page, name).click();
    await expect(dialog(page, 'Restore this backup?')).toContainText('3 recorded words');
    await button(page, 'Restore').click();
    await expect(page.getByText('The backup is restored.')).toBeVisible();
  });

  await test.step('Friday: the test is heard, shows nothing until its end, and outlasts a restart', async () => {
    page = await onDay(app, 8);
    await asGrownUp(page, 'Take a test');
    await hear(app, sounds.BELEIVE);
    expect(await everythingReadable(app)).not.toMatch(/BELIEVE|FEBRUARY|ALTHOUGH/);
    await write(page, 'believe');
    await expect(status(page)).toContainText('Number 2');
    page = await onDay(app, 8);
    await button(page, 'Finish the test').click();
    await hear(app, sounds.FEBRUARY);
    await write(page, 'february');
    await hear(app, sounds.ALTHOUGH);
    await write(page, 'although');
    await expect(items(page, 'Results')).toHaveText([
      /believe\s*Right/,
      /You wrote “february”\s*Not yet/,
      /although\s*Right/,
    ]);
    await button(page, 'Done').click();
  });

  await test.step('Progress has each child’s own page', async () => {
    await goHome(page);
    await button(page, 'Progress').click();
    await expect(dialog(page, 'Progress')).toContainText('2 of 3 right');
    await radio(dialog(page, 'Progress'), 'Leo').check();
    await expect(dialog(page, 'Progress')).not.toContainText('2 of 3 right');
    await openDetails(page, 'Spelling');
    await expect(standings(page)).toHaveText([/believe\s*New/, /New/, /New/]);
  });
});

test('the microphone is on only while a word is recorded, and a bad take replaces nothing', async ({
  app,
}) => {
  const page = await app.start(FAKE_MICROPHONE, '--game', 'spelling');
  await page.clock.install();
  await openWords(app, 'Week.txt', 'although\nbecause');
  const tracks = await page.evaluateHandle(() => {
    const opened: MediaStreamTrack[] = [];
    const open = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
    navigator.mediaDevices.getUserMedia = async (wanted) => {
      const stream = await open(wanted);
      for (const track of stream.getTracks()) track.enabled = !('isMuted' in window);
      opened.push(...stream.getTracks());
      return stream;
    };
    return opened;
  });
  const isOn = () => tracks.evaluate((all) => all.some(({ readyState }) => readyState === 'live'));
  const askFor = (wanted: MediaStreamConstraints) =>
    page.evaluate((it) => navigator.mediaDevices.getUserMedia(it).then(String, String), wanted);
  expect(await askFor({ audio: true })).toContain('NotAllowedError');

  await test.step('a take ends by itself after 15 seconds, and is kept', async () => {
    await asGrownUp(page, 'Record the words');
    await button(page, 'Record').click();
    await speak(page, 'although');
    expect(await isOn()).toBe(true);
    expect(await askFor({ audio: true, video: true })).toContain('NotAllowedError');
    await page.clock.fastForward(15_000);
    await expect(recordingPanel(page)).toContainText(/Time is up.*1 of 2 recorded/s);
    expect(await isOn()).toBe(false);
  });

  const first = await recordingOf(app, 'ALTHOUGH');
  const again = async () => {
    await button(page, 'although, recorded').click();
    await button(page, 'Record again').click();
    await speak(page, 'although');
  };

  await test.step('silence, an unplugged microphone and Esc each leave the recording alone', async () => {
    await page.evaluate('window.isMuted = true');
    await again();
    await page.keyboard.press('Enter');
    await expect(alert(page)).toContainText('heard nothing');
    await page.evaluate('delete window.isMuted');
    await again();
    await tracks.evaluate((all) => all.at(-1).stop());
    await expect(alert(page)).toContainText('No microphone was found');
    await again();
    await closeDialog(page);
    await expect.poll(isOn).toBe(false);
    expect(await recordingOf(app, 'ALTHOUGH')).toBe(first);
    expect(await askFor({ audio: true })).toContain('NotAllowedError');
  });

  await test.step('a good take replaces it', async () => {
    await button(dialog(page, 'For grown-ups'), 'Record the words').click();
    await again();
    await button(page, 'Finish').click();
    await expect.poll(() => recordingOf(app, 'ALTHOUGH')).not.toBe(first);
  });

  await test.step('a damaged recording says so', async () => {
    const word = { listId: (await app.saves()).spelling.choice.listId, wordId: 'ALTHOUGH' };
    await page.evaluate(
      (word) => window.guesswork.ask('saveRecording', { word, sound: new Uint8Array(99) }),
      word,
    );
    await button(page, 'Hear it').click();
    await expect(alert(page)).toContainText('cannot be played');
  });

  await test.step('a page that is reloaded has lost the permission', async () => {
    await page.reload();
    expect(await askFor({ audio: true })).toContain('NotAllowedError');
  });
});

/** Saves a sheet on each size of paper, checks that it takes one page, and gives its text. */
async function printed(app: Guesswork, sheet: string) {
  const { page } = app;
  let text = '';
  await radio(page, sheet).check();
  for (const paper of ['Letter', 'A4']) {
    const file = `${sheet} ${paper}.pdf`;
    await app.chooseFile(join(app.folder, file));
    await radio(page, paper).check();
    await button(page, 'Save as PDF…').click();
    await expect(dialog(page, 'Print')).toContainText(`Saved as ${file}`);
    const pdf = await readPdf(join(app.folder, file));
    expect(pdf, file).toMatchObject({ pages: 1, paper });
    ({ text } = pdf);
  }
  return text;
}

test('twenty words fit on each sheet, and so do eighteen long tests', async ({ app }) => {
  const words = [...'abcdefghijklmnopqrst'].map((letter) => `accommodation${letter}`);
  const lines = words.map((word) => `${word}: We looked all over the town for ${word} last night.`);
  const name = 'Mrs Montgomery’s Wednesday and Thursday words, autumn term.txt';
  const page = await app.start('--game', 'spelling');
  await openWords(app, name, lines.join('\n'));
  await expect(standings(page)).toHaveCount(20);
  const { listId } = (await app.saves()).spelling.choice;
  const finished = Array.from({ length: 18 }, (_, week) =>
    words.slice(1).map((word) => ({
      ...{ kind: 'spelling', game: 'spelling', mode: 'test', id: `${week}-${word}`, listId },
      ...{ wordId: word.toUpperCase(), word, typed: 'x', wasRight: false, wasShown: false },
      ...{ day: `2020-09-${10 + week}`, testId: `test-${week}`, testSize: 20 },
    })),
  ).flat();
  await page.evaluate(async (finished) => {
    const { currentId: playerId } = (await window.guesswork.ask('start')).roster;
    await window.guesswork.ask('saveGames', { playerId, saves: {}, finished });
  }, finished);
  await page.reload();
  await asGrownUp(page, 'Print');
  for (const sheet of ['Look, cover, write, check', 'Spelling test', 'List to read out'])
    await printed(app, sheet);
  expect((await printed(app, 'Test results')).match(/0 of 19/g)).toHaveLength(18);
});

test('a covered word gets no help, and its sheets print as text', async ({ app }) => {
  const page = await app.start('--game', 'spelling');
  await openWords(
    app,
    'Week.txt',
    '# language: de\nStraße: Die Straße ist lang\n<b>x</b>\nёжик\nשלום',
    'German',
  );

  await test.step('only the test hides the words', async () => {
    await asGrownUp(page, 'Print');
    for (const sheet of ['Look, cover, write, check', 'Spelling test', 'List to read out']) {
      const text = await printed(app, sheet);
      expect(['Straße', '<b>x</b>', 'ёжик'].map((word) => text.includes(word))).toEqual(
        Array(3).fill(sheet !== 'Spelling test'),
      );
      expect(text).not.toContain('Today');
    }
    await closeDialog(page);
    await closeDialog(page);
  });

  await button(page, /^Today/).click();
  expect(await cover(page)).toBe('Straße');

  await test.step('it is nowhere to be read, even in its clue, and cannot be pasted', async () => {
    await expect(page.getByRole('note', { name: 'Clue' })).toHaveText('Die _____ ist lang');
    expect(await everythingReadable(app)).not.toContain('STRASSE');
    await app.inMain(({ clipboard }) => clipboard.writeText('Straße'));
    await page.keyboard.press('ControlOrMeta+v');
    await expect(spellingEntry(page)).toHaveJSProperty('spellcheck', false);
  });

  await test.step('it can be written by mouse', async () => {
    for (const key of ['Capital letter', ...'Strß', 'e', 'Check']) await button(page, key).click();
    await expect(status(page)).toContainText('Not yet. It needs “a”.');
  });
});
