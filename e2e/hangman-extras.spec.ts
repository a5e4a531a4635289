import { expect, test } from './support/app';
import {
  alert,
  button,
  card,
  closeDialog,
  dialog,
  goHome,
  openGame,
  radio,
  takeClock,
  word,
  wordInPlay,
} from './support/play';
import {
  choose,
  clue,
  expectMissesLeft,
  menu,
  missWord,
  newGame,
  openList,
  scene,
  startWithWords,
  typeToEnd,
} from './support/words';

test('a stuck player can have a clue, a letter, or the word spoken', async ({ app }) => {
  const page = await app.start('--player', 'Mia', '--game', 'children');
  await takeClock(page);
  const picture = page.getByRole('img', { name: 'A picture of the word' });

  async function playOnly(line: string) {
    await openList(app, 'Spellings.txt', line);
    await button(page, 'Use this list').click();
    await newGame(page);
    expect(await wordInPlay(app, 'children')).toBe('CAT');
  }

  async function offerVoices(voices: Partial<SpeechSynthesisVoice>[]) {
    await page.evaluate((offered) => {
      Object.assign(speechSynthesis, { getVoices: () => offered });
      speechSynthesis.dispatchEvent(new Event('voiceschanged'));
    }, voices);
  }

  await test.step("Children's Hangman shows the picture at once, and the clue on request", async () => {
    await playOnly('cat: 🐱 It purrs');
    await expect(picture).toBeVisible();
    await expect(picture).not.toHaveJSProperty('naturalWidth', 0);
    await expect(clue(page)).not.toContainText('It purrs');
    await button(page, 'Clue').click();
    await expect(clue(page)).toContainText('It purrs');
    await expectMissesLeft(page, 11);
  });

  await test.step('a clue is not help', async () => {
    await typeToEnd(page, 'cat');
    await page.keyboard.press('m');
    await choose(page, 'e');
    await expect(page.getByRole('rowheader')).toHaveText('Mia New!');
    await closeDialog(page);
  });

  await test.step('"Say it" goes once this computer is found to have no voice for the word', async () => {
    await goHome(page);
    await openGame(page, 'Hangman');
    await button(page, 'Choose words').click();
    await page.getByRole('radio', { name: /^Spelling/ }).check();
    await button(page, 'Use these words').click();
    await newGame(page);
    await offerVoices([{ lang: 'af', localService: true, default: true }]);
    await button(page, 'Say it').click();
    await expect(alert(page)).toContainText('has no voice');
    await expect(button(page, 'Say it')).toBeHidden();
    await offerVoices([
      { lang: await page.evaluate(() => navigator.language), localService: true },
    ]);
    await expect(button(page, 'Say it')).toBeVisible();
  });

  await test.step('"Show a letter" costs a miss, and never gives the last one', async () => {
    await button(page, 'Show a letter').click();
    await expectMissesLeft(page, 10);
    await page.keyboard.press('Space');
    await expectMissesLeft(page, 10);
    await button(page, 'Show a letter').click();
    await button(page, 'Show a letter').click();
    await expect(alert(page)).toContainText('Only one letter is left');
    await expectMissesLeft(page, 9);
    expect((await word(page).textContent())?.match(/blank/g)).toHaveLength(1);
  });

  await test.step('Hangman keeps the picture and clue until the word ends', async () => {
    await expect(picture).toBeHidden();
    await typeToEnd(page, 'cat');
    await expect(picture).toBeVisible();
    await expect(clue(page)).toContainText('It purrs');
  });

  await test.step('"Say it" speaks the word', async () => {
    const spoken = await page.evaluateHandle(() => {
      const texts: string[] = [];
      // A real utterance would refuse the stand-in voice.
      Object.defineProperty(SpeechSynthesisUtterance.prototype, 'voice', { writable: true });
      speechSynthesis.speak = (utterance) => {
        texts.push(utterance.text);
        utterance.dispatchEvent(new Event('start'));
      };
      return texts;
    });
    await button(page, 'Say it').click();
    await expect.poll(() => spoken.jsonValue()).toEqual(['cat']);
  });

  await test.step('a shown letter marks the game in the Top Ten', async () => {
    await page.keyboard.press('m');
    await choose(page, 'e');
    await expect(page.getByRole('rowheader')).toHaveText('Mia New! with help');
  });
});

test('another scene leaves no gallows and no talk of hanging', async ({ app }) => {
  const page = await startWithWords(app, 'banana');
  const motif = (game: string) => card(page, game).locator('[data-motif]');

  async function expectNoGallows() {
    await expect(page.locator('[data-scene=gallows], [data-motif=gallows]')).toHaveCount(0);
    const everything = await page.locator('body').ariaSnapshot();
    expect(everything).not.toMatch(/gallows|noose|\brope|\bhang(?!man)|\bhung/i);
  }

  await expect(scene(page)).toHaveAttribute('data-scene', 'gallows');
  await goHome(page);
  await expect(motif('Hangman')).toHaveAttribute('data-motif', 'gallows');
  await openGame(page, "Children's Hangman");
  await expect(scene(page)).toHaveAttribute('data-scene', 'balloons');
  await goHome(page);

  await openGame(page, 'Hangman');
  await button(page, 'Options').click();
  await radio(page, 'Snowman').check();
  await closeDialog(page);
  await expect(menu(page)).toBeVisible();
  await expectNoGallows();

  await newGame(page);
  await missWord(app);
  await expect(scene(page)).toHaveAttribute('data-scene', 'snowman');
  await expectNoGallows();

  await page.keyboard.press('F1');
  for (const number of [1, 2, 3]) {
    await expect(dialog(page, 'Help')).toContainText(`Page ${number} of 3`);
    await expectNoGallows();
    await page.keyboard.press('Enter');
  }

  await goHome(page);
  await expect(motif('Hangman')).toHaveAttribute('data-motif', 'snowman');
  await expectNoGallows();
});
