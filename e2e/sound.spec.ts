import type { Page } from '@playwright/test';
import { expect, test } from './support/app';
import { setNumber } from './support/numbers';
import {
  button,
  closeDialog,
  goHome,
  guess,
  keyBar,
  openGame,
  status,
  wrongLetters,
} from './support/play';
import { newGame, startWithWords } from './support/words';

const soundSwitch = (page: Page) => button(keyBar(page), /Sound o/);

/** Gives a function that does something, and tells which tones it started and how loudly. */
async function listen(page: Page) {
  const log = await page.evaluateHandle(() => {
    const heard = { tones: [] as string[], peak: 0 };
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      heard.tones.push(`${this.type} ${Math.round(this.frequency.value)}`);
      start.call(this, when);
    };
    const { linearRampToValueAtTime } = AudioParam.prototype;
    AudioParam.prototype.linearRampToValueAtTime = function (value, when) {
      heard.peak = Math.max(heard.peak, value);
      return linearRampToValueAtTime.call(this, value, when);
    };
    return heard;
  });

  const drain = async () => {
    return log.evaluate((heard) => {
      const { peak } = heard;
      heard.peak = 0;
      return { tones: heard.tones.splice(0).join(', '), peak };
    });
  };

  return async (action: () => Promise<unknown>) => {
    await drain();
    await action();
    return drain();
  };
}

test('each event has its own sound, under one switch and one volume', async ({ app }) => {
  const page = await startWithWords(app, 'banana');
  const hear = await listen(page);
  const type = (letters: string) => hear(() => page.keyboard.type(letters));
  const enter = (number: string) => hear(() => guess(page, number));
  const sounds: Record<string, { tones: string; peak: number }> = {};

  await test.step('until it is set, sound is off in Hangman and on in the number games', async () => {
    await newGame(page);
    await expect(soundSwitch(page)).toContainText('Sound off');
    expect((await type('bz')).tones).toBe('');
    await goHome(page);
    await openGame(page, 'You Guess It');
    await expect(soundSwitch(page)).toContainText('Sound on');
    await setNumber(page, '1234');
    sounds.guess = await enter('5678');
    sounds.win = await enter('1234');
    await goHome(page);
  });

  await test.step('a Bagels answer is played word by word', async () => {
    await openGame(page, 'Pico Fermi Bagels');
    await setNumber(page, '029');
    sounds.Bagels = await enter('376');
    sounds.Pico = await enter('914');
    sounds.Fermi = await enter('013');
    expect((await enter('820')).tones).toBe(`${sounds.Fermi.tones}, ${sounds.Pico.tones}`);
    expect(await enter('029')).toEqual(sounds.win);
  });

  await test.step('switched off, there is none', async () => {
    await soundSwitch(page).click();
    await setNumber(page, '029');
    expect((await enter('376')).tones).toBe('');
  });

  await test.step('switched on, it is on in Hangman too', async () => {
    await soundSwitch(page).click();
    await goHome(page);
    await openGame(page, 'Hangman');
    await newGame(page);
    sounds.hit = await type('b');
    await page.keyboard.type(wrongLetters('banana', 9));
    sounds.miss = await type('t');
    sounds.loss = await type('s');
  });

  await test.step('all eight differ', () => {
    const tunes = Object.values(sounds).map(({ tones }) => tones);
    expect(tunes).not.toContain('');
    expect(new Set(tunes).size).toBe(8);
  });

  await test.step('the volume makes them softer, down to silence', async () => {
    await button(keyBar(page), /Settings/).click();
    const volume = page.getByRole('slider', { name: 'Volume' });
    const { peak } = await hear(() => volume.fill('20'));
    expect(peak).toBeGreaterThan(0);
    expect(peak).toBeLessThan(sounds.hit.peak);
    expect((await hear(() => volume.fill('0'))).tones).toBe('');
    await closeDialog(page);
  });

  await test.step('the choice is remembered', async () => {
    await app.settle();
    await app.restart('--game', 'hangman');
    await expect(soundSwitch(app.page)).toContainText('Sound on');
  });
});

test('with no audio device, play goes on in silence', async ({ app }) => {
  const page = await app.start('--game', 'bagels');
  const attempts = await page.evaluateHandle(() => {
    const made = { count: 0 };
    function AudioContext() {
      made.count++;
      throw new DOMException('There is no audio device.', 'NotSupportedError');
    }
    Object.assign(window, { AudioContext });
    return made;
  });

  await setNumber(page, '029');
  await guess(page, '820');
  await expect.poll(() => attempts.evaluate(({ count }) => count)).toBeGreaterThan(0);
  await guess(page, '029');
  await expect(status(page)).toContainText('You got it in 2 guesses');
  await expect(page.getByRole('alert')).toBeHidden();
});
